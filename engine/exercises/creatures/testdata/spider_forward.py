"""A model answer to the spider: it searches from the spider."""

from collections import deque


def nearest(view, goals):
    queue = deque([(view.position, 0, None)])
    seen = {view.position}
    while queue:
        (x, y), steps, first = queue.popleft()
        if (x, y) in goals:
            return steps, first
        for step in [(0, -1), (0, 1), (-1, 0), (1, 0)]:
            square = (x + step[0], y + step[1])
            if view.free(square) and square not in seen:
                seen.add(square)
                queue.append((square, steps + 1, first or step))
    return 99, None


class Spider:
    def decide(self, view):
        to_player, player_step = nearest(view, [view.player])
        to_rabbit, rabbit_step = nearest(view, view.rabbits)
        if to_player == 1:
            return player_step
        if to_rabbit == 1:
            return rabbit_step
        if to_player <= 7:
            return player_step
        if to_rabbit <= 7:
            return rabbit_step
        return (0, 0)
