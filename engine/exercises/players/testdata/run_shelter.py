"""A model answer to the steps of Run, with its own short rules."""

import random

MOVES = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]


def chase(player, robots, scrap):
    px, py = player
    stepped = [(x + (px > x) - (px < x), y + (py > y) - (py < y)) for x, y in robots]
    piles = scrap | {square for square in stepped if stepped.count(square) > 1}
    return player in stepped, set(stepped) - piles, piles


def is_shelter(player, robots, scrap):
    while robots:
        caught, robots, scrap = chase(player, robots, scrap)
        if caught:
            return False
    return True


def way_to_shelter(player, robots, scrap, steps):
    for dx, dy in MOVES:
        to = (player[0] + dx, player[1] + dy)
        if min(to) < 0 or max(to) > 12 or to in robots or to in scrap:
            continue
        caught, *after = chase(to, robots, scrap)
        if not caught and (is_shelter(to, *after) if steps == 1 else way_to_shelter(to, *after, steps - 1)):
            return dx, dy
    return None


class Player:
    def move(self, view):
        if not view.wait.fatal:
            return "wait"
        scrap = {(x, y) for y, row in enumerate(view.rows) for x, here in enumerate(row) if here == "*"}
        for steps in (1, 2):
            if view.wave == 1 and (move := way_to_shelter(view.player, set(view.robots), scrap, steps)):
                return move
        safe = [outlook.move for outlook in view.moves + view.tools if outlook.legal and not outlook.fatal]
        return random.choice(safe) if safe else "teleport"

    def upgrade(self, offers):
        return random.choice(offers)
