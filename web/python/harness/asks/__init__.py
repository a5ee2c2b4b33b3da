"""The kinds of question, besides "load". Each takes the student and the question, and returns plain data."""

from collections.abc import Callable
from typing import Any

from harness.asks import game, player
from harness.student import Student

ASKS: dict[str, Callable[[Student, dict[str, Any]], object]] = {
    "game": game.new_game,
    "move": game.move,
    "deal": game.deal,
    "player-move": player.move,
    "player-upgrade": player.upgrade,
}
