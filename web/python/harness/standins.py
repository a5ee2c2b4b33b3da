"""What a student's code finds in place of a keyboard, files and a clock. A check must go the same way every time."""

import builtins
import io
import sys
from collections.abc import Callable
from types import ModuleType
from typing import NoReturn

from harness import faults, steps

NO_KEYBOARD = "`input()` does not work here, since nobody types during a check. The check calls your code by itself."
NO_FILES = "`open()` does not work here, since the workshop has no files. Keep your data in a list or a string."
NO_CLOCK = "There is no clock here, so that your code does the same on every computer. Count steps instead."


def refusing(advice: str) -> Callable[..., NoReturn]:
    def refuse(*_arguments: object, **_keywords: object) -> NoReturn:
        raise faults.exception(advice)

    return refuse


class Keyboard(io.TextIOBase):
    read = readline = refusing(NO_KEYBOARD)


def time_module() -> ModuleType:
    module = ModuleType("time")
    for name in ("time", "monotonic", "perf_counter", "process_time"):
        vars(module)[name] = vars(module)[name + "_ns"] = refusing(NO_CLOCK)
    vars(module)["sleep"] = lambda _seconds: None
    return module


def builtins_module(import_module: Callable[..., ModuleType]) -> ModuleType:
    """Returns the student's own copy, so that no change to it reaches the harness or the next program."""
    module = ModuleType("builtins")
    vars(module).update(
        vars(builtins),
        input=refusing(NO_KEYBOARD),
        open=refusing(NO_FILES),
        exit=sys.exit,
        quit=sys.exit,
        compile=steps.counting_compile,
        exec=steps.counting(exec),
        eval=steps.counting(eval),
        __import__=import_module,
    )
    return module
