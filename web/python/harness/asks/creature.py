"""Asks a student's rabbit or spider for its step."""

from dataclasses import dataclass, field
from typing import Any

from harness import faults
from harness.student import Student

Square = tuple[int, int]

STEPS = [(0, 0), (0, -1), (0, 1), (-1, 0), (1, 0)]


@dataclass
class View:
    """What a creature knows on its turn."""

    position: Square
    hp: int
    player: Square
    rabbits: list[Square]
    carrots: list[Square]
    rows: list[str] = field(repr=False)
    _food: dict[Square, int] = field(repr=False)

    def free(self, square: Square) -> bool:
        x, y = square
        return 0 <= y < len(self.rows) and 0 <= x < len(self.rows[y]) and self.rows[y][x] != "#"

    def food(self, square: Square) -> int:
        x, y = square
        return self._food.get((x, y), 0)


def step(student: Student, question: dict[str, Any]) -> Square:
    food = {(x, y): hp for x, y, hp in question.get("carrots", ())}
    rabbits = [(x, y) for x, y in question.get("rabbits", ())]
    position, player = tuple(question["position"]), tuple(question["player"])
    view = View(position, question["hp"], player, rabbits, list(food), question["rows"], food)
    creature = student.taking_turns(question["class"], question["creature"], question["first"], str(position))
    chosen = student.call(creature, "decide", view)
    if isinstance(chosen, list | tuple) and tuple(chosen) in STEPS:
        return STEPS[STEPS.index(tuple(chosen))]
    raise faults.wrong_result("decide", chosen, "a step such as `(1, 0)` or `(0, -1)`, which is never diagonal")
