STEPS = [(1, 0), (-1, 0), (0, 1), (0, -1)]


def first_step(view, targets):
    queue = [(view.position, (0, 0))]
    seen = {view.position}
    for (x, y), first in queue:
        if (x, y) in targets:
            return first
        for dx, dy in STEPS:
            square = (x + dx, y + dy)
            if view.free(square) and square not in seen:
                seen.add(square)
                queue.append((square, (dx, dy) if first == (0, 0) else first))
    return (0, 0)


class Rabbit:
    def decide(self, view):
        return first_step(view, view.carrots)


class Spider:
    def decide(self, view):
        # the spider
        return first_step(view, [view.player])
