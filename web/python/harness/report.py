"""Turns an exception into a fault for the checker: the student's line, Python's own words, and plain ones."""

import sys
import traceback
from types import FrameType

from harness import advice
from harness.faults import NOWHERE, Fault, Place
from harness.student import Student

MOST_MESSAGE = 500

TRIAL_CODE = (
    " This began on line {line}, which is outside your classes and functions, and so runs before the check."
    " If you wrote it only to try things out, mend it or delete it. The check does not need it."
)


def describe(error: BaseException, student: Student) -> dict[str, object]:
    frames = [
        (frame, Place(frame.f_code.co_filename, line))
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename in student.files
    ]
    frame, place = frames[-1] if frames else (None, NOWHERE)
    if isinstance(error, MemoryError | RecursionError):
        traceback.clear_frames(error.__traceback__)  # makes room for the reply
        fault = Fault("memory" if isinstance(error, MemoryError) else "depth", place=place)
    elif isinstance(error, Fault):
        fault = error
    else:
        fault = explain(error, student, frame)

    if fault.place != NOWHERE:
        place = fault.place
    elif place == NOWHERE and fault.cause == "answer":
        place = student.place_of(getattr(student.last_called, "__qualname__", ""))
    words = fault.advice
    if words and frames and is_trial_code(*frames[0], student):
        words += TRIAL_CODE.format(line=frames[0][1].line)
    report: dict[str, object] = {"cause": fault.cause, "file": place.file, "line": place.line, "advice": words}
    if not isinstance(error, Fault):
        report |= {"type": type(error).__name__, "message": message_of(error)}
    if lacks_own_file(error):
        report["lacksFile"] = True
    return report


def lacks_own_file(error: BaseException) -> bool:
    """Whether an import has failed that could mean a file of the student's, and not a part of Python."""
    if type(error) is not ModuleNotFoundError or not isinstance(error.name, str):
        return False
    return error.name.partition(".")[0] not in {*sys.stdlib_module_names, "js", "pyodide", "pyodide_js", "harness"}


def explain(error: BaseException, student: Student, frame: FrameType | None) -> Fault:
    """`frame` is the student's innermost, or None if the error came before any of their lines ran."""
    message = message_of(error)
    if isinstance(error, SyntaxError) and error.filename in student.files:
        place = Place(error.filename, error.lineno or 0)
        return Fault("exception", advice.for_syntax(message, error.text or ""), place)
    words = advice.for_exception(error, message, frame)
    if frame is None and isinstance(error, TypeError) and "()" in message:
        called = message.partition("()")[0]
        return Fault("exception", advice.for_call_by_check(called, message), student.place_of(called))
    return Fault("exception", words)


def message_of(error: BaseException) -> str:
    try:
        return (error.msg if isinstance(error, SyntaxError) else str(error))[:MOST_MESSAGE]
    except BaseException:  # a student's own __str__ can do anything
        return ""


def is_trial_code(frame: FrameType, place: Place, student: Student) -> bool:
    return frame.f_code.co_name == "<module>" and place.line > student.source(place.file).last_defining_line > 0
