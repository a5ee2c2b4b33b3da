"""Makes a program count its steps, by adding a call to the start of each function and each round of a loop."""

import ast
from typing import TypeVar

STEP = "<step>"
"""The name of the function that is called. No student can type it."""

Node = TypeVar("Node", bound=ast.AST)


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
    vars(node).update(lineno=place.lineno, end_lineno=place.lineno, col_offset=0, end_col_offset=0)
    return node
