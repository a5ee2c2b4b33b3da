"""Asks a student's Player for its move, in RobotWars or in Run."""

from dataclasses import dataclass
from typing import Any

from harness import faults
from harness.student import Student

Square = tuple[int, int]
Move = Square | str | tuple[str, int, int]

NO_ROBOT = ".@*O#"


@dataclass
class Outlook:
    """What would come of one move."""

    move: Move
    legal: bool
    fatal: bool
    teleports: bool
    wins: bool
    wrecks: int
    robots: list[Square]


@dataclass
class View:
    """What a player knows on one turn."""

    rows: list[str]
    player: Square
    robots: list[Square]
    moves: list[Outlook]


@dataclass
class RunView(View):
    wave: int
    teleports: int
    wait: Outlook
    tools: list[Outlook]


def move(student: Student, question: dict[str, Any]) -> int:
    rows = question["rows"]
    pieces = [(symbol, (x, y)) for y, row in enumerate(rows) for x, symbol in enumerate(row) if symbol != "."]
    player = next(square for symbol, square in pieces if symbol == "@")
    robots = [square for symbol, square in pieces if symbol not in NO_ROBOT]
    steps = [read_outlook(facts) for facts in question["moves"]]
    view = View(list(rows), player, robots, steps)
    choices = [outlook.move for outlook in steps]
    if run := question.get("run"):
        others = [read_outlook(facts) for facts in run["others"]]
        choices += [outlook.move for outlook in others]
        _teleport, wait, *tools = others
        view = RunView(list(rows), player, robots, steps, run["wave"], run["teleports"], wait, tools)

    chosen = student.call(player_of(student, question), "move", view)
    if isinstance(chosen, Outlook):
        raise faults.bad_answer("`move` returned a whole outlook. Return its `move`, as in `outlook.move`.")
    if isinstance(chosen, list):
        chosen = tuple(chosen)
    if chosen in choices:
        return choices.index(chosen)
    wanted = 'the `move` of an outlook, or `"teleport"`' if run else "a pair `(dx, dy)`, each -1, 0 or 1"
    raise faults.wrong_result("move", chosen, wanted)


def upgrade(student: Student, question: dict[str, Any]) -> int:
    offers: list[str] = question["run"]["offers"]
    chosen = student.call(player_of(student, question), "upgrade", list(offers))
    if chosen in offers:
        return offers.index(chosen)
    raise faults.wrong_result("upgrade", chosen, f"one of `{offers}`")


def player_of(student: Student, question: dict[str, Any]) -> object:
    return student.taking_turns("Player", question["game"], question["first"], "".join(question["rows"]))


def read_outlook(facts: dict[str, Any]) -> Outlook:
    dx, dy = facts["move"]
    name = facts.get("name")
    chosen: Move = (dx, dy) if name is None else name if name in ("teleport", "wait") else (name, dx, dy)
    legal, fatal, teleports, wins = (facts.get(flag, False) for flag in ("legal", "fatal", "teleports", "wins"))
    robots = [(x, y) for x, y in facts.get("robots", ())]
    return Outlook(chosen, legal, fatal, teleports, wins, facts.get("wrecks", 0), robots)
