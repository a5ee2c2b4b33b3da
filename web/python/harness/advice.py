"""Says Python's errors in plain words.

Python gives most of them no other mark than its message, so the tables go by that. One that fits no row still shows.
"""

import builtins
import difflib
import re
from collections.abc import Iterable
from types import FrameType, ModuleType

BY_SYNTAX_LINE = [
    (r"^\s*```", "A line of backquotes is not Python. It came with the code that you pasted, so delete it."),
    (r"^\s*>>>", "`>>>` is the prompt of Python's shell, and no part of the code. Delete it."),
    (r"^\s*else\s+if\b", "Python writes `else if` as one word: `elif`."),
    (r"&&|\|\|", "Python writes `&&` as `and`, and `||` as `or`."),
    (r"(\+\+|--)\s*;?\s*$", "Python has no `++` or `--`. Write `n += 1` or `n -= 1`."),
    (r"^\s*//", "A comment begins with `#` in Python."),
    (r"^\s*(if|elif|while)\b[^(]*[^=!<>:]=[^=]", "One `=` gives a variable a value. To compare, write `==`."),
]

BY_SYNTAX_MESSAGE = [
    (r"^f-string", "Look at each `{{…}}` here. Before Python 3.12, it cannot hold a `\\`, or the string's own quotes."),
    (r"expected ':'", "This line needs a colon, `:`, at its end."),
    (r"expected an indented block", "The line before ends in a colon, so this one must be indented further."),
    (r"unexpected indent", "This line is indented further than the one before. Line it up with the others."),
    (r"unindent does not match", "This line is not lined up with any block above it. Count the spaces at its start."),
    (r"inconsistent use of tabs", "This line mixes tabs and spaces. Indent with four spaces for each level."),
    (r"'(.)' was never closed", "A `{0}` on this line is never closed."),
    (r"unmatched '(.)'", "This line has a `{0}` too many."),
    (r"closing parenthesis '(.)' .* '(.)'", "A `{1}` is closed with a `{0}` here. The two must be of one kind."),
    (r"unterminated .*string", "A string begins on this line, and never ends. Add the closing quote."),
    (r"call to 'print'", "`print` needs brackets, as in `print(rows)`."),
    (r"forgot a comma", "Two things stand side by side here. A comma or an operator is probably missing."),
    (r"Maybe you meant '=='", "One `=` gives a variable a value. To compare, write `==`."),
    (r"invalid .*character.*(U\+\w+)", "This line has a sign that Python does not know, {0}. Type the line again."),
    (r"'(\w+)' outside function", "This `{0}` is outside any function. Look at how far it is indented."),
    (r"'(\w+)' (?:outside|not properly in) loop", "This `{0}` is outside any loop. Look at how far it is indented."),
]

OTHER_SYNTAX = "Python cannot read this line. Look for a missing bracket, comma or colon, here and on the line before."

FORGOT_RETURN = "A function that ends without `return` gives `None`."
HOW_TO_INDEX = "Indexes count from 0, and a square of a board is `rows[y][x]`."

BY_EXCEPTION: list[tuple[type[BaseException], str, str]] = [
    (UnboundLocalError, r"'(\w+)'", "`{0}` is used here before this function has given it a value."),
    (AttributeError, r"^'NoneType'.* '(\w+)'", "The value before `.{0}` is `None`. " + FORGOT_RETURN),
    (AttributeError, r"assign to field '(\w+)'", "This class is frozen, so `{0}` cannot change. Make a new object."),
    (IndexError, r"empty", "This list is empty, so nothing can be taken from it."),
    (IndexError, r"", "An index here is past the end, or the list is empty. " + HOW_TO_INDEX),
    (KeyError, r"(.*)", "`{0}` is not in this dictionary or set. Test with `in` first."),
    (TypeError, r"'str' .* item assignment", "A string cannot be changed. Make a list of it first, with `list(row)`."),
    (TypeError, r"'tuple' .* item assignment", "A tuple cannot be changed. Make a new one, as in `(x + 1, y)`."),
    (TypeError, r"unhashable type: 'list'", "A list cannot be in a set, or be a key. Use a tuple, such as `(x, y)`."),
    (TypeError, r"unhashable type: '(\w+)'", "A `{0}` can change, so it cannot be in a set, or be a key."),
    (TypeError, r"'NoneType' .* not callable", "This line calls a function, but was given `None` in its place."),
    (TypeError, r"NoneType", "A value here is `None`. " + FORGOT_RETURN),
    (TypeError, r"'bool' .* not callable", "This is `True` or `False` already, and no function. Leave out the `()`."),
    (TypeError, r"'(\w+)' .* not callable", "This `{0}` is called like a function. Has a variable taken that name?"),
    (TypeError, r"'\w*(?:method|function)'", "A function is used here without being called. Add `()` after its name."),
    (TypeError, r"indices must be .* not '?(\w+)", "An index must be a whole number, and this one is a `{0}`."),
    (TypeError, r"'([A-Z]\w*)' .* not subscriptable", "This `{0}` is no list or dictionary. Use a dot, not `[…]`."),
    (TypeError, r"'(\w+)' .* not subscriptable", "`[…]` cannot take anything out of this `{0}`."),
    (TypeError, r"non-iterable (\w+)", "This is a single `{0}`, so it cannot be split into several variables."),
    (TypeError, r"'(\w+)' .* not iterable", "This is a single `{0}`, so a loop cannot go over it. Try `range(…)`."),
    (TypeError, r"abstract class (\w+)", "`{0}` lacks a method that its base class asks for."),
    (TypeError, r"^(\w+)\(\) takes no arguments", "`{0}` has no `__init__`. It needs two underscores on each side."),
    (TypeError, r"\.(append|add)\(\) takes .*\(2 ", "`{0}` takes one value. For a square, write `{0}((x, y))`."),
    (TypeError, r"(\w+\.\w+)\(\) takes \d", "`{0}` is given too many values. Is `self` its first parameter?"),
    (TypeError, r"([\w.]+)\(\) takes", "`{0}` is given another number of values than it takes."),
    (TypeError, r"([\w.]+)\(\) missing 1 .*'(\w+)'", "`{0}` is given too few values: there is none for `{1}`."),
    (TypeError, r"([\w.]+)\(\) missing", "`{0}` is given too few values."),
    (TypeError, r"concatenate|operand|not supported between", "The values on the two sides are of different kinds."),
    (TypeError, r"expected str instance", "`join` needs a list of strings, and this list holds something else."),
    (ValueError, r"to unpack", "There are not as many values here as there are variables to take them."),
    (ValueError, r"not in list|not found", "What you look for is not there. Test with `in` first."),
    (ValueError, r"empty", "There is nothing here to choose from: the list is empty."),
    (ZeroDivisionError, r"", "This line divides by zero."),
    (RuntimeError, r"during iteration", "This loop changes what it goes over. Loop over a copy, made with `list(…)`."),
    (NotImplementedError, r"(.+)", "{0}"),
    (NotImplementedError, r"", "This part is not written yet."),
    (AssertionError, r"", "One of your own `assert` lines has failed."),
    (SystemExit, r"", "This line ends the whole program, so the check cannot go on. Delete it, or use `return`."),
    (ModuleNotFoundError, r"'([\w.]+)'", "The workshop has no module `{0}`. It has only the usual ones of Python."),
    (ImportError, r"name '(\w+)' from '([\w.]+)'", "The module `{1}` has nothing called `{0}`."),
    (BaseException, r"", "Your code stopped with an error on this line."),
]

USUAL_MODULES = ("abc", "collections", "copy", "dataclasses", "enum", "heapq", "itertools", "math", "random", "sys")
OTHER_LANGUAGES = {"true": "True", "false": "False", "null": "None", "none": "None", "this": "self"}


def for_syntax(message: str, line: str) -> str:
    is_vague = message.startswith(("invalid syntax", "expected ':'"))
    by_line = first_fit(BY_SYNTAX_LINE, line.partition("#")[0]) if is_vague else ""
    return by_line or first_fit(BY_SYNTAX_MESSAGE, message) or OTHER_SYNTAX


def for_exception(error: BaseException, message: str, frame: FrameType | None) -> str:
    if type(error) is NameError and error.name and frame:
        return for_unknown_name(error.name, frame)
    if type(error) is AttributeError and error.name and error.obj is not None:
        return for_unknown_attribute(error.name, error.obj)
    return first_fit(((pattern, words) for kind, pattern, words in BY_EXCEPTION if isinstance(error, kind)), message)


def for_call_by_check(called: str, message: str) -> str:
    """For a call of ours that the student's function does not take."""
    if "takes no arguments" in message:
        return f"`{called}` has no `__init__`. It needs two underscores on each side."
    words = f"`{called}` does not take the values that the check gives it. Compare its `def` line with the task."
    return words + " A method's first parameter is `self`." if "." in called else words


def for_unknown_name(name: str, frame: FrameType) -> str:
    words = f"Python does not know the name `{name}`."
    if name == "self":
        return words + " A method has it as its first parameter. Outside a class, leave `self.` out."
    if "self" in frame.f_locals and name in object.__dir__(frame.f_locals["self"]):
        return words + f" Did you mean `self.{name}`?"
    if name in USUAL_MODULES:
        return words + f" Put `import {name}` at the top of your file."
    meant = OTHER_LANGUAGES.get(name) or closest(name, [*frame.f_locals, *frame.f_globals, *vars(builtins)])
    return words + (f" Did you mean `{meant}`?" if meant else " Give it a value before this line.")


def for_unknown_attribute(name: str, owner: object) -> str:
    named = isinstance(owner, type | ModuleType)
    subject = f"`{getattr(owner, '__name__', '')}`" if named else f"This `{type(owner).__name__}`"
    words = f"{subject} has nothing called `{name}`."
    if isinstance(owner, tuple) and name in ("x", "y"):
        return words + " Take a square apart with `x, y = square`."
    if meant := closest(name, [*object.__dir__(owner), *(vars(owner) if named else ())]):
        return words + f" Did you mean `{meant}`?"
    if not named and hasattr(owner, "__dict__"):
        return words + f" If it is a variable of yours, set `self.{name}` in `__init__`."
    return words


def closest(name: str, known: list[str]) -> str:
    others = [other for other in known if isinstance(other, str) and other != name]
    return next(iter(difflib.get_close_matches(name, others, n=1, cutoff=0.7)), "")


def first_fit(table: Iterable[tuple[str, str]], text: str) -> str:
    for pattern, words in table:
        if match := re.search(pattern, text):
            return words.format(*match.groups())
    return ""
