"""A model answer to all the steps of RobotWars: breadth first, with its own short rules."""

from collections import deque

MOVES = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]


def squares(rows, symbol):
    return frozenset((x, y) for y, row in enumerate(rows) for x, here in enumerate(row) if here == symbol)


def chase(player, robots, scrap):
    px, py = player
    stepped = [(x + (px > x) - (px < x), y + (py > y) - (py < y)) for x, y in robots]
    if player in stepped:
        return None
    piles = scrap | {square for square in stepped if stepped.count(square) > 1}
    return frozenset(stepped) - piles, piles


def search(view):
    portals = squares(view.rows, "O")
    start = (view.player, frozenset(view.robots), squares(view.rows, "*"))
    seen = {start}
    queue = deque([(start, [])])
    to_portal = []
    while queue:
        ((x, y), robots, scrap), line = queue.popleft()
        for move in MOVES:
            player = (x + move[0], y + move[1])
            if not (0 <= player[0] < len(view.rows[0]) and 0 <= player[1] < len(view.rows)):
                continue
            if player in portals:
                to_portal = to_portal or [*line, move]
                continue
            if player in robots or player in scrap:
                continue
            after = chase(player, robots, scrap)
            if after is None:
                continue
            if not after[0]:
                return [*line, move]
            board = (player, *after)
            if board not in seen:
                seen.add(board)
                queue.append((board, [*line, move]))
    return to_portal


class Player:
    def __init__(self):
        self.plan = []

    def move(self, view):
        if not self.plan:
            self.plan = search(view)
        if self.plan:
            return self.plan.pop(0)
        legal = [outlook for outlook in view.moves if outlook.legal]
        safe = [outlook for outlook in legal if not outlook.fatal]
        return (safe or legal)[0].move
