"""Holds one question to its limits. Once one is passed, every step stops the code again, so no `except` helps."""

import io
import sys
from collections.abc import Callable, Container, Iterator
from itertools import chain, repeat
from operator import length_hint
from types import FrameType
from typing import NoReturn

from harness.faults import NOWHERE, Fault, Place

MOST_PRINTED = 100_000
"""Bytes, for one question. A reply keeps as many."""

WATCHED_STEPS = 2_000
"""The last steps are taken slowly, to see which loop it is that does not end."""


class Meter:
    """Counts the steps of one question."""

    def __init__(self, allowed: int, cause: str, files: Container[str]) -> None:
        self.fault: Fault | None = None
        self.allowed = allowed
        self.cause = cause
        self.files = files
        self.watched_left = min(allowed, WATCHED_STEPS)
        self.quick_left = repeat(True, allowed - self.watched_left)
        self.outermost = (sys.maxsize, NOWHERE)
        # Made of built-ins, since a function of our own would take several times as long.
        self.step: Callable[[], object] = chain(self.quick_left, iter(self.watched_step, None)).__next__

    def used(self) -> int:
        return self.allowed - length_hint(self.quick_left) - self.watched_left

    def watched_step(self) -> bool:
        callers = list(self.callers())
        if callers:
            self.outermost = min(self.outermost, (len(callers), callers[0]))
        if self.fault or self.watched_left == 0:
            self.stop(self.cause, self.outermost[1])
        self.watched_left -= 1
        return True

    def stop(self, cause: str, place: Place) -> NoReturn:
        if self.fault is None:
            self.fault = Fault(cause, place=place)
            for _ in self.quick_left:
                self.allowed -= 1
        raise self.fault.with_traceback(None)

    def callers(self) -> Iterator[Place]:
        """Yields the student's lines that are running now, the innermost first."""
        frame: FrameType | None = sys._getframe()
        while frame:
            if frame.f_code.co_filename in self.files:
                yield Place(frame.f_code.co_filename, frame.f_lineno)
            frame = frame.f_back


class Output(io.TextIOBase):
    """Takes what a program prints during one request."""

    def __init__(self) -> None:
        self.kept = bytearray()
        self.meter = Meter(0, "", ())
        self.room = 0

    def begin_question(self, meter: Meter) -> None:
        self.meter = meter
        self.room = MOST_PRINTED

    def write(self, text: str) -> int:
        data = str.encode(text[: MOST_PRINTED + 1], errors="replace")
        self.kept += data[: MOST_PRINTED - len(self.kept)]
        self.room -= len(data)
        if self.room < 0:
            self.meter.stop("output", next(self.meter.callers(), NOWHERE))
        return len(text)

    def text(self) -> str:
        return self.kept.decode(errors="ignore")
