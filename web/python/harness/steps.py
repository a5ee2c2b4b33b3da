"""Counts a program's steps, by adding a call to the start of each function and each round of a loop."""

import ast
from collections.abc import Callable
from itertools import chain, repeat
from operator import length_hint
from typing import NoReturn, TypeVar

# No student can type this name.
STEP = "<step>"

Node = TypeVar("Node", bound=ast.AST)


class Counter:
    """Allows so many steps. After those every step stops the code again, so no `except` can swallow that."""

    def __init__(self, allowed: int, stop: Callable[[], NoReturn]) -> None:
        self.allowed = allowed
        self.left = repeat(True, allowed)
        # Made of built-ins, since a function of our own would take several times as long.
        self.step: Callable[[], object] = chain(self.left, iter(stop, None)).__next__

    def used(self) -> int:
        return self.allowed - length_hint(self.left)


def add_steps(tree: ast.Module) -> None:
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
    return placed(ast.Call(placed(ast.Name(STEP, ast.Load()), place), [], []), place)


def placed(node: Node, place: ast.stmt | ast.expr) -> Node:
    """Puts a new node on the first line of another."""
    for name in ("lineno", "end_lineno"):
        setattr(node, name, place.lineno)
    for name in ("col_offset", "end_col_offset"):
        setattr(node, name, place.col_offset)
    return node
