"""A model answer that searches depth first, a little deeper each time, and keeps its state in globals."""

from functools import cache

corners = set()
size = 0


def sign(n):
    return (n > 0) - (n < 0)


@cache
def options(me, robots, scrap):
    found = []
    for dx in (1, 0, -1):
        for dy in (1, 0, -1):
            to = (me[0] + dx, me[1] + dy)
            if min(to) < 0 or max(to) >= size or to in robots or to in scrap:
                continue
            if to in corners:
                found.append(([dx, dy], "portal"))
                continue
            moved = sorted((x + sign(to[0] - x), y + sign(to[1] - y)) for x, y in robots)
            if to not in moved:
                left = tuple(r for r in moved if moved.count(r) == 1 and r not in scrap)
                piles = tuple(sorted(set(scrap) | (set(moved) - set(left))))
                found.append(([dx, dy], (to, left, piles) if left else "win"))
    return found


@cache
def way(board, goal, depth):
    for move, after in options(*board):
        if after == goal or (depth > 1 and isinstance(after, tuple) and way(after, goal, depth - 1)):
            return move
    return None


class Player:
    def move(self, view):
        global size
        size = len(view.rows)
        corners.update((x, y) for x in (0, size - 1) for y in (0, size - 1))
        scrap = tuple((x, y) for x in range(size) for y in range(size) if view.rows[y][x] == "*")
        board = (view.player, tuple(sorted(view.robots)), scrap)
        for goal in ("win", "portal"):
            for depth in range(1, 9):
                if move := way(board, goal, depth):
                    return move
        return min(view.moves, key=lambda outlook: (not outlook.legal, outlook.fatal)).move
