"""A model answer to the steps of Run that follows the hints."""

from itertools import product

from robotwars import Game


def clears(rows, steps):
    game = Game(list(rows), min)
    if not all(game.move(*step) for step in steps):
        return False
    while game.status() == "playing":
        game.move(0, 0)
    return game.status() == "won"


class Player:
    def move(self, view):
        if not view.wait.fatal:
            return view.wait.move
        if view.wave == 1:
            steps = [outlook.move for outlook in view.moves]
            for line in [*product(steps), *product(steps, steps)]:
                if clears(view.rows, line):
                    return line[0]
        for outlook in view.moves + view.tools:
            if outlook.legal and not outlook.fatal:
                return outlook.move
        return "teleport"

    def upgrade(self, offers):
        return offers[-1]
