"""Makes a program count its steps, by adding a call to the start of each function and each round of a loop."""

import __future__

import ast
import sys
import warnings
from collections.abc import Callable
from functools import partial
from types import CodeType
from typing import Any, TypeVar

STEP = partial(bool)
"""What is called. The program holds it as a constant, so it has no name under which code could replace it."""

PLACEHOLDER = b"<step>"
"""Stands for STEP in the tree, which takes only plain constants."""

LATE_HINTS = __future__.annotations.compiler_flag if sys.version_info < (3, 14) else 0
"""The page's Python lets a type hint name a class that is not made yet. With this flag, an older one does too."""

Node = TypeVar("Node", bound=ast.AST)


def count_with(step: Callable[[], object]) -> None:
    STEP.__setstate__((step, (), None, None))  # type: ignore[attr-defined]


def compile_counted(tree: Any, name: str, mode: str) -> CodeType:
    add_steps(tree)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # that a constant cannot be called
        code: CodeType = with_step(compile(tree, name, mode, LATE_HINTS, dont_inherit=True))
    return code


def with_step(constant: Any) -> Any:
    if isinstance(constant, CodeType):
        return constant.replace(co_consts=tuple(map(with_step, constant.co_consts)))
    return STEP if isinstance(constant, bytes) and constant == PLACEHOLDER else constant


def counting_compile(source: Any, filename: str, mode: str, flags: int = 0, *_: object, **__: object) -> Any:
    """Takes the place of `compile`, so that code in a string counts its steps too."""
    tree = compile(source, filename, mode, flags | ast.PyCF_ONLY_AST, dont_inherit=True)
    return tree if flags & ast.PyCF_ONLY_AST else compile_counted(tree, filename, mode)


def counting(run: Callable[..., Any]) -> Callable[..., Any]:
    """Returns what takes the place of `exec` or `eval`."""

    def run_counted(source: Any, globals: Any = None, locals: Any = None) -> Any:
        caller = sys._getframe(1)
        if globals is None:
            globals = caller.f_globals
            locals = caller.f_locals if locals is None else locals
        globals.setdefault("__builtins__", caller.f_builtins)
        if run is eval and isinstance(source, str):
            source = source.lstrip(" \t")
        if not isinstance(source, CodeType):
            source = counting_compile(source, "<string>", run.__name__)
        return run(source, globals, locals)

    return run_counted


def add_steps(tree: ast.AST) -> None:
    for node in list(ast.walk(tree)):
        match node:
            case ast.For() | ast.AsyncFor() | ast.While():
                node.body.insert(0, statement_at(node))
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                first = 0 if ast.get_docstring(node) is None else 1
                node.body.insert(first, statement_at(node.body[min(first, len(node.body) - 1)]))
            case ast.Lambda():
                node.body = placed(ast.BoolOp(ast.And(), [call_at(node.body), node.body]), node.body)
            case ast.comprehension():
                node.ifs.insert(0, call_at(node.target))


def statement_at(place: ast.stmt) -> ast.stmt:
    return placed(ast.Expr(call_at(place)), place)


def call_at(place: ast.stmt | ast.expr) -> ast.expr:
    return placed(ast.Call(placed(ast.Constant(PLACEHOLDER), place), [], []), place)


def placed(node: Node, place: ast.stmt | ast.expr) -> Node:
    """Puts a new node on the first line of another."""
    vars(node).update(lineno=place.lineno, end_lineno=place.lineno, col_offset=0, end_col_offset=0)
    return node
