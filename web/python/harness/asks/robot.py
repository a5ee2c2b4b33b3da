"""Asks a student's type of robot who it is, and how it steps."""

from typing import Any

from harness import faults, values
from harness.student import Student

STEPS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
MOST_REASON = 200


def introduce(student: Student, _question: dict[str, Any]) -> dict[str, str]:
    return {name: text_of(robot_of(student), name) for name in ("name", "symbol", "about", "picture")}


def text_of(owner: object, name: str) -> str:
    text = getattr(owner, name, "")
    if not isinstance(text, str):
        raise faults.bad_answer(f"`{name}` must be a string, and is `{values.show(text)}`.")
    return text


def steps(student: Student, question: dict[str, Any]) -> dict[str, object]:
    robot = robot_of(student)
    player, size = tuple(question["player"]), tuple(question["size"])
    results = [read(student.call(robot, "step", (x, y), player, size)) for x, y in question["robots"]]
    reasons = [reason[:MOST_REASON] for _, reason in results] if question["explain"] else []
    return {"steps": [step for step, _ in results], "reasons": reasons}


def read(result: Any) -> tuple[tuple[int, int], str]:
    match result:
        case [[dx, dy], str(reason)] if (dx, dy) in STEPS:
            return (int(dx), int(dy)), reason
        case [int(dx), int(dy)] if (dx, dy) in STEPS:
            return (int(dx), int(dy)), ""
    wanted = 'a step and a reason, as in `(1, 0), "it is in your row"`. Each half of the step is -1, 0 or 1'
    raise faults.wrong_result("step", result, wanted)


def robot_of(student: Student) -> object:
    if "robot" not in student.kept:
        student.kept["robot"] = student.find("Robot", "class")()
    return student.kept["robot"]
