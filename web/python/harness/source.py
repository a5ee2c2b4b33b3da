"""Reads a student's file, as it comes from a word processor, a slide or a web page too."""

import ast
import textwrap
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from types import CodeType

from harness import steps

SPACES = dict.fromkeys(map(ord, "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000"), " ")
INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"), "")
DOUBLE_QUOTES = dict.fromkeys(map(ord, "\u201c\u201d\u201e"), '"')
SINGLE_QUOTES = dict.fromkeys(map(ord, "\u2018\u2019\u201a"), "'")
DASHES = dict.fromkeys(map(ord, "\u2013\u2212"), "-")
TAB_WIDTH = 4
"""As the editor shows a tab."""

Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


@dataclass(frozen=True)
class Source:
    """A file that is ready to run."""

    code: CodeType
    definitions: dict[str, int]
    """The line of each function, class and method, by a name such as "Game.move"."""
    dull_lines: frozenset[int]
    """The lines outside any function that only define or import something."""
    last_defining_line: int
    assignments: dict[str, int]
    """The first line that sets each attribute, by a name such as "Game.width"."""
    guard_line: int
    """The line of `if __name__ == "__main__":`, or 0."""


@lru_cache(maxsize=8)
def read(name: str, text: str) -> Source:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        tree = parse(name, text)
        definitions = dict(find_definitions(tree.body))
        dull = [node for node in tree.body if isinstance(node, Definition | ast.Import | ast.ImportFrom)]
        dull_lines = frozenset(line for node in dull for line in lines_of(node))
        last_line = max((lines_of(node)[-1] for node in tree.body if isinstance(node, Definition)), default=0)
        assignments = dict(sorted(find_assignments(tree.body), reverse=True))
        guard_line = next((node.lineno for node in tree.body if is_main_guard(node)), 0)
        code = steps.compile_counted(tree, name, "exec")
        return Source(code, definitions, dull_lines, last_line, assignments, guard_line)


def parse(name: str, text: str) -> ast.Module:
    """Takes the least mended spelling that is Python. If none is, the error that comes latest is the real one."""
    errors: list[SyntaxError] = []
    for spelling in dict.fromkeys(spellings(text)):
        try:
            return ast.parse(spelling, name)
        except SyntaxError as error:
            errors.append(error)
    raise max(reversed(errors), key=lambda error: error.lineno or 0)


def spellings(text: str) -> Iterator[str]:
    """Yields the text, and then mends more and more of what only looks right. No line changes its number."""
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").replace("\0", "\ufffd")
    yield text
    text = textwrap.dedent(text.translate(SPACES | INVISIBLE).expandtabs(TAB_WIDTH))
    yield text
    for look_alikes in (DASHES, DOUBLE_QUOTES, SINGLE_QUOTES):
        text = text.translate(look_alikes)
        yield text


def find_definitions(body: list[ast.stmt], prefix: str = "") -> Iterator[tuple[str, int]]:
    for node in body:
        if isinstance(node, Definition):
            yield prefix + node.name, node.lineno
            yield from find_definitions(node.body, f"{prefix}{node.name}.")


def find_assignments(body: list[ast.stmt]) -> Iterator[tuple[str, int]]:
    for owner in body:
        if isinstance(owner, ast.ClassDef):
            for node in ast.walk(owner):
                if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                    yield f"{owner.name}.{node.attr}", node.lineno


def is_main_guard(node: ast.stmt) -> bool:
    match node:
        case ast.If(test=ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")])):
            return True
    return False


def lines_of(node: ast.stmt) -> range:
    decorators = node.decorator_list if isinstance(node, Definition) else []
    first = decorators[0].lineno if decorators else node.lineno
    return range(first, (node.end_lineno or first) + 1)
