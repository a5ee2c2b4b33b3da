"""The questions of Build RobotWars. Each is one call: a new game, a move or a deal."""

from dataclasses import dataclass, field
from typing import Any

from harness import faults
from harness.student import Student
from harness.values import show

MOST_SIDE = 200
MOST_CHOICES = 40
MOST_WORD = 40

SQUARES_WANTED = "`choose` needs a list of squares, such as `[(1, 0), (2, 0)]`."
ROWS_WANTED = 'It must return a list of strings, one for each row, such as `["...", ".@."]`.'


class Chooser:
    """The function `choose`. The question's numbers say what it picks, counting in reading order."""

    def __init__(self) -> None:
        self.picks = [0]
        self.lists: list[list[tuple[int, int]]] = []

    def __deepcopy__(self, _memo: object) -> "Chooser":
        """A copy of a game calls the same `choose`, as it would if that were a plain function."""
        return self

    def begin(self, picks: list[int]) -> None:
        self.picks = picks
        self.lists = []

    def choose(self, squares: object) -> object:
        if len(self.lists) == MOST_CHOICES:
            raise faults.bad_answer(
                "Your code calls `choose` again and again. Give it only the empty squares: then one call is enough."
            )
        if not isinstance(squares, list | tuple) or len(squares) > MOST_SIDE * MOST_SIDE:
            raise faults.bad_answer(f"{SQUARES_WANTED} It was given `{show(squares)}`.")
        if not squares:
            raise faults.bad_answer("Your code gave `choose` an empty list. It needs all the empty squares.")
        pairs = [as_pair(square) for square in squares]
        rounds, place = divmod(len(self.lists), len(self.picks))
        self.lists.append(pairs)
        in_order = sorted([(y, x) for x, y in pairs])
        y, x = in_order[(self.picks[place] + rounds) % len(pairs)]
        return squares[pairs.index((x, y))]


def as_pair(square: Any) -> tuple[int, int]:
    if isinstance(square, (tuple, list)) and len(square) == 2:
        x, y = square
        if isinstance(x, int) and isinstance(y, int) and abs(x) + abs(y) < MOST_SIDE * MOST_SIDE:
            return x, y
    raise faults.bad_answer(f"{SQUARES_WANTED} Your list holds `{show(square)}`, which is no pair of whole numbers.")


@dataclass
class Table:
    """The game in play, and its `choose`."""

    game: object = None
    chooser: Chooser = field(default_factory=Chooser)


def new_game(student: Student, question: dict[str, Any]) -> object:
    table = Table()
    student.kept[Table] = table
    table.game = student.find("Game", "class")(question["rows"], table.chooser.choose)
    return look_at(table, student)


def move(student: Student, question: dict[str, Any]) -> object:
    table: Table = student.kept[Table]
    table.chooser.begin(question["picks"])
    moved = student.call(table.game, "move", *question["by"])
    if not isinstance(moved, bool):
        advice = f"`move` returned `{show(moved)}`. It must return `True` for a move that it plays, or else `False`."
        raise faults.bad_answer(advice + hint_for(moved))
    return look_at(table, student) | {"moved": moved}


def deal(student: Student, question: dict[str, Any]) -> object:
    chooser = Chooser()
    chooser.begin(question["picks"])
    rows = student.find("deal", "function")(*question["size"], chooser.choose)
    return {"rows": as_rows(rows, "deal"), "lists": chooser.lists}


def look_at(table: Table, student: Student) -> dict[str, object]:
    status = student.call(table.game, "status")
    if not isinstance(status, str):
        advice = f'`status` returned `{show(status)}`. It must return the string `"playing"`, `"won"` or `"lost"`.'
        raise faults.bad_answer(advice + hint_for(status))
    rows = rows_of(table, student) if status == "playing" else last_rows_of(table, student)
    return {"status": status[:MOST_WORD], "rows": rows, "lists": table.chooser.lists}


def rows_of(table: Table, student: Student) -> list[str]:
    return as_rows(student.call(table.game, "rows"), "rows")


def last_rows_of(table: Table, student: Student) -> list[str] | None:
    """A game that is over owes no board, so its `rows` may go wrong."""
    try:
        return rows_of(table, student)
    except (Exception, faults.Fault):
        return None  # a limit is not lost here: the meter remembers it


def as_rows(rows: object, function: str) -> list[str]:
    if not isinstance(rows, list | tuple):
        raise faults.bad_answer(f"`{function}` returned `{show(rows)}`. {ROWS_WANTED}{hint_for(rows)}")
    for row in rows:
        if not isinstance(row, str):
            advice = f"`{function}` returned a list that holds `{show(row)}`. {ROWS_WANTED}"
            if isinstance(row, list | tuple):
                advice += ' `"".join(row)` makes one string of a list of letters.'
            raise faults.bad_answer(advice)
    if len(rows) > MOST_SIDE or max(map(len, rows), default=0) > MOST_SIDE:
        raise faults.bad_answer(f"`{function}` returned a board that is far too large.")
    return list(rows)


def hint_for(result: object) -> str:
    return " A function that ends without `return` gives `None`." if result is None else ""
