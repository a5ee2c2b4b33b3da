"""The kinds of question, besides "load". Each takes the student and the question, and returns plain data."""

from collections.abc import Callable
from typing import Any

from harness.asks import creature, game, player, robot, thing
from harness.student import Student

ASKS: dict[str, Callable[[Student, dict[str, Any]], object]] = {
    "game": game.new_game,
    "move": game.move,
    "deal": game.deal,
    "creature-step": creature.step,
    "robot": robot.introduce,
    "robot-steps": robot.steps,
    "thing": thing.make_or_damage,
    "player-move": player.move,
    "player-upgrade": player.upgrade,
}
