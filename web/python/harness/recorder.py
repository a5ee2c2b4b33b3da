"""Notes each line that a student's code runs, with its variables, for the stepper."""

import inspect
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from itertools import islice
from types import FrameType
from typing import Any

from harness import values
from harness.limits import Output
from harness.student import Student

MOST_IN_A_QUESTION = 800
MOST_IN_A_REQUEST = 6_000
MOST_VARIABLES = 16


class Recorder:
    """Records one request. Its moments are those of exercises.Moment."""

    def __init__(self, output: Output, is_on: bool) -> None:
        self.output = output
        self.is_on = is_on
        self.moments: list[dict[str, object]] = []

    def watching(self, student: Student, question: int) -> AbstractContextManager[None]:
        return self.tracing(student, question) if self.is_on else nullcontext()

    @contextmanager
    def tracing(self, student: Student, question: int) -> Iterator[None]:
        limit = min(len(self.moments) + MOST_IN_A_QUESTION, MOST_IN_A_REQUEST)
        raising = False

        def trace(frame: FrameType, event: str, result: object) -> Any:
            nonlocal raising
            if frame.f_code.co_filename not in student.files or not is_worth_seeing(frame):
                return None
            if len(self.moments) >= limit:
                self.moments[-1]["cut"] = True
                sys.settrace(None)
                return None
            in_function = frame.f_code.co_name != "<module>"
            if event == "line" and (in_function or not is_dull(frame, student)):
                self.note(frame, question, "")
            elif event == "return" and in_function and not raising:
                self.note(frame, question, values.show(result))
            if event in ("line", "exception"):
                raising = event == "exception"
            return trace

        sys.settrace(trace)
        try:
            yield
        finally:
            sys.settrace(None)

    def note(self, frame: FrameType, question: int, returned: str) -> None:
        name = frame.f_code.co_name
        moment = {
            "file": frame.f_code.co_filename,
            "line": frame.f_lineno,
            "function": "" if name == "<module>" else name,
            "variables": [(name, values.show(value)) for name, value in islice(variables(frame), MOST_VARIABLES)],
            "returned": returned,
            "printed": len(self.output.kept),
            "question": question,
        }
        self.moments.append(moment)


def is_worth_seeing(frame: FrameType) -> bool:
    """Leaves out the bodies of classes, and what is only a part of a line, such as a lambda."""
    code = frame.f_code
    return code.co_name == "<module>" or bool(code.co_flags & inspect.CO_OPTIMIZED) and code.co_name.isidentifier()


def is_dull(frame: FrameType, student: Student) -> bool:
    return frame.f_lineno in student.source(frame.f_code.co_filename).dull_lines


def variables(frame: FrameType) -> Iterator[tuple[str, object]]:
    """Yields a function's own variables, then those of its object, and then the global ones that it names."""
    own = dict(frame.f_locals)
    shown = {name: value for name, value in own.items() if name != "self"}
    shown |= {f"self.{name}": value for name, value in values.attributes(own.get("self")).items()}
    shown |= {name: frame.f_globals[name] for name in frame.f_code.co_names if name in frame.f_globals}
    for name, value in shown.items():
        if not name.startswith(("__", ".")) and values.is_data(value):
            yield name, value
