"""Makes or damages a student's thing, and says what its methods answer."""

from typing import Any

from harness import faults
from harness.asks.robot import text_of
from harness.student import Student

LARGEST = 10**9


def make_or_damage(student: Student, question: dict[str, Any]) -> dict[str, object]:
    if "points" not in question:
        thing = student.kept["thing"] = student.find("Thing", "class")()
        return {"new": look_at(student, thing), "picture": text_of(thing, "picture")}
    old = student.kept["thing"]
    new = student.kept["thing"] = student.call(old, "damaged", question["points"])
    if not hasattr(new, "damaged"):
        raise faults.wrong_result("damaged", new, "a new thing")
    return {"new": look_at(student, new), "old": look_at(student, old)}


def look_at(student: Student, thing: object) -> dict[str, object]:
    def number(method: str) -> int:
        result = student.call(thing, method)
        if type(result) is not int or abs(result) > LARGEST:
            raise faults.wrong_result(method, result, "a whole number")
        return result

    kind = student.call(thing, "kind")
    if not isinstance(kind, str):
        raise faults.wrong_result("kind", kind, "a string")
    return {"kind": kind, "hp": number("hp"), "maxHp": number("max_hp"), "defence": number("defence")}
