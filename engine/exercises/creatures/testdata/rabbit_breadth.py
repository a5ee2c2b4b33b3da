"""A model answer to the rabbit's first four steps."""

from collections import deque


class Rabbit:
    def decide(self, view):
        queue = deque([(view.position, (0, 0))])
        seen = {view.position}
        while queue:
            (x, y), first = queue.popleft()
            if view.food((x, y)) > 0:
                return first
            for dx, dy in [(0, 1), (0, -1), (1, 0), (-1, 0)]:
                square = (x + dx, y + dy)
                if view.free(square) and square not in seen:
                    seen.add(square)
                    queue.append((square, (dx, dy) if first == (0, 0) else first))
        return (0, 0)
