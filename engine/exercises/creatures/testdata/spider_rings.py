"""A model answer to the spider: rings grow round the prey, and a coin decides between equal steps."""

import random

STEPS = [(1, 0), (0, 1), (-1, 0), (0, -1)]


class Spider:
    def decide(self, view):
        x, y = view.position
        for reach in (1, 7):
            for prey in ({view.player}, set(view.rabbits)):
                for _ in range(reach):
                    steps = [(dx, dy) for dx, dy in STEPS if (x + dx, y + dy) in prey]
                    if steps:
                        return random.choice(steps)
                    prey = prey | {(a + dx, b + dy) for a, b in prey for dx, dy in STEPS if view.free((a + dx, b + dy))}
        return 0, 0
