"""Answers one line of the protocol."""

import json
import sys
from collections.abc import Callable
from typing import Any

from harness import faults, report, standins, steps
from harness.asks import ASKS
from harness.limits import Meter, Output
from harness.recorder import Recorder
from harness.student import Student

MOST_ANSWER_BYTES = 1_000_000
MOST_DEPTH = 1000


class Session:
    """The talk with one checker."""

    def __init__(self) -> None:
        self.student = Student("", {})
        self.before_question: Callable[[], object] = lambda: None
        """The box gives the question its fuel here."""

    def answer(self, line: str) -> str:
        request = json.loads(line)
        output = Output()
        recorder = Recorder(output, bool(request.get("record")))
        streams = sys.stdin, sys.stdout, sys.stderr
        try:
            reply = self.answer_all(request, output, recorder)
        finally:
            sys.stdin, sys.stdout, sys.stderr = streams
        return json.dumps(reply | {"output": output.text(), "moments": recorder.moments}, separators=(",", ":"))

    def answer_all(self, request: dict[str, Any], output: Output, recorder: Recorder) -> dict[str, Any]:
        answers: list[object] = []
        used = 0
        keyboard = standins.Keyboard()
        sys.setrecursionlimit(MOST_DEPTH)
        for question in request["questions"]:
            self.before_question()
            if question["ask"] == "load":
                self.student.unload()
                self.student = Student(question["main"], question["files"])
            left = request["allSteps"] - used
            cause = "steps" if request["steps"] <= left else "budget"
            meter = Meter(min(request["steps"], left), cause, self.student.files)
            steps.count_with(meter.step)
            output.begin_question(meter)
            sys.stdin, sys.stdout, sys.stderr = keyboard, output, output
            try:
                with recorder.watching(self.student, len(answers)):
                    answers.append(self.answer_one(question, meter))
            except BaseException as error:
                fault = report.describe(meter.fault or error, self.student)
                return {"answers": answers, "steps": used + meter.used(), "fault": fault}
            used += meter.used()
        return {"answers": answers, "steps": used}

    def answer_one(self, question: dict[str, Any], meter: Meter) -> object:
        result = None
        if question["ask"] == "load":
            self.student.load()
        else:
            result = plain_copy(ASKS[question["ask"]](self.student, question))
        if meter.fault:
            raise meter.fault  # the code has caught it, and gone on
        return result


def plain_copy(result: object) -> object:
    """Returns an answer as it is now, since the student's code may change its lists later."""
    try:
        text = json.dumps(result, allow_nan=False)
    except (TypeError, ValueError) as error:
        raise faults.bad_answer("") from error
    if len(text) > MOST_ANSWER_BYTES:
        raise faults.bad_answer("Your code gave an answer that is far too large.")
    return json.loads(text)
