"""A model answer to all the rabbit's steps. It plans again in every round, and keeps its maps in a global."""

from collections import deque

walks = {}


def walk_to(view, goal):
    if goal not in walks:
        walks[goal] = ways = {goal: (0, [0, 0])}
        queue = deque([goal])
        while queue:
            x, y = here = queue.popleft()
            for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                if view.free((x + dx, y + dy)) and (x + dx, y + dy) not in ways:
                    ways[x + dx, y + dy] = (ways[here][0] + 1, [-dx, -dy])
                    queue.append((x + dx, y + dy))
    return walks[goal]


def most_food(view, square, hp, left):
    best = (0, 0, [0, 0])
    for carrot in left:
        steps, first = walk_to(view, carrot)[square]
        if steps <= hp + 1:
            others = [other for other in left if other != carrot]
            later = most_food(view, carrot, min(10, hp - steps + view.food(carrot)), others)[0]
            best = max(best, (view.food(carrot) + later, -steps, first))
    return best


class Rabbit:
    def decide(self, view):
        if view.position in view.carrots:
            return 0, 0
        return most_food(view, view.position, view.hp, view.carrots)[2]
