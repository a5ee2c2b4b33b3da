"""Answers one line of the protocol."""

import io
import json
import traceback
from contextlib import redirect_stdout
from typing import Any, NoReturn

from harness import faults, steps
from harness.asks import ASKS
from harness.student import Student

student = Student("", {})


def stop() -> NoReturn:
    raise faults.Fault("steps")


def answer(line: str) -> str:
    global student
    request = json.loads(line)
    reply: dict[str, Any] = {"answers": [], "steps": 0}
    output = io.StringIO()
    for question in request["questions"]:
        counter = steps.Counter(request["steps"], stop)
        try:
            if question["ask"] == "load":
                student = Student(question["main"], question["files"])
            student.builtins[steps.STEP] = counter.step
            with redirect_stdout(output):
                result = student.load() if question["ask"] == "load" else ASKS[question["ask"]](student, question)
            reply["answers"].append(result)
        except BaseException as error:
            own = [f for f in traceback.extract_tb(error.__traceback__) if f.filename in student.files]
            reply["fault"] = {
                "cause": getattr(error, "cause", "exception"), "advice": getattr(error, "advice", ""),
                "type": type(error).__name__, "message": str(error), "line": own[-1].lineno if own else 0,
            }
            break
        reply["steps"] += counter.used()
    return json.dumps(reply | {"output": output.getvalue()})
