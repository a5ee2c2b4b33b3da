"""A model answer to the spider: it has no queue, and lowers a table of distances until nothing changes."""

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


class Scent:
    def __init__(self, view, prey):
        self.steps = dict.fromkeys(prey, 0)
        changed = True
        while changed:
            changed = False
            for (x, y), here in list(self.steps.items()):
                for dx, dy in STEPS:
                    if here < 7 and view.free((x + dx, y + dy)) and self.at(x + dx, y + dy) > here + 1:
                        self.steps[x + dx, y + dy] = here + 1
                        changed = True

    def at(self, x, y):
        return self.steps.get((x, y), 99)


class Spider:
    def decide(self, view):
        x, y = view.position
        near = [scent for scent in (Scent(view, [view.player]), Scent(view, view.rabbits)) if scent.at(x, y) <= 7]
        if not near:
            return [0, 0]
        best = min(near, key=lambda scent: scent.at(x, y) > 1)
        return min(STEPS, key=lambda step: best.at(x + step[0], y + step[1]))
