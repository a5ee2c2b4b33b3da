"""Writes a value briefly, as Python would, but runs none of the student's code: looking must change nothing."""

from collections import deque
from collections.abc import Iterable
from enum import Enum
from itertools import islice
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any

MOST_LETTERS = 220
MOST_ITEMS = 14
MOST_DEPTH = 3
MOST_BITS = 600

BRACKETS: dict[Any, tuple[str, str]] = {
    list: ("[", "]"),
    set: ("{", "}"),
    frozenset: ("frozenset({", "})"),
    deque: ("deque([", "])"),
    tuple: ("(", ")"),
}


def is_data(value: object) -> bool:
    return not issubclass(type(value), type | ModuleType | FunctionType | MethodType | BuiltinFunctionType)


def attributes(value: object) -> dict[str, object]:
    try:
        return dict(object.__getattribute__(value, "__dict__"))
    except AttributeError:
        return {}


def show(value: Any, depth: int = MOST_DEPTH) -> str:
    kind = type(value)
    if kind is int and value.bit_length() > MOST_BITS:
        return "a huge number"
    if value is None or kind in (bool, int, float, range):
        return repr(value)
    if kind is str:
        return shorten(repr(value[:MOST_LETTERS]))
    if issubclass(kind, Enum):
        return f"{kind.__name__}.{attributes(value).get('_name_')}"
    if not is_data(value):
        return f"<{value.__name__}>"
    if depth == 0:
        return "…"
    return show_parts(value, depth - 1)


def show_parts(value: Any, depth: int) -> str:
    kind = type(value)
    if issubclass(kind, dict):
        return join("{", (f"{show(key, depth)}: {show(item, depth)}" for key, item in dict.items(value)), "}")
    for base, (opening, closing) in BRACKETS.items():
        if issubclass(kind, base):
            text = join(opening, (show(item, depth) for item in base.__iter__(value)), closing)
            if base is tuple and tuple.__len__(value) == 1:
                return text.removesuffix(")") + ",)"
            return "set()" if text == "{}" else text
    public = ((name, item) for name, item in attributes(value).items() if not name.startswith("_"))
    return join(kind.__name__ + "(", (f"{name}={show(item, depth)}" for name, item in public), ")")


def join(opening: str, parts: Iterable[str], closing: str) -> str:
    shown: list[str] = []
    letters = 0
    for part in islice(parts, MOST_ITEMS + 1):
        letters += len(part) + len(", ")
        if len(shown) == MOST_ITEMS or (shown and letters > MOST_LETTERS):
            shown.append("…")
            break
        shown.append(part)
    return opening + ", ".join(shown) + closing


def shorten(text: str) -> str:
    return text if len(text) <= MOST_LETTERS else text[:MOST_LETTERS] + "…"
