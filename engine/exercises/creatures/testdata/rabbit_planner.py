"""A model answer to all the rabbit's steps. It plans once."""

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def flood(view, start):
    steps = {start: 0}
    todo = [start]
    for x, y in todo:
        for dx, dy in STEPS:
            square = (x + dx, y + dy)
            if square not in steps and steps[x, y] < 12 and view.free(square):
                steps[square] = steps[x, y] + 1
                todo.append(square)
    return steps


class Rabbit:
    route = None

    def best(self, square, hp, carrots):
        routes = [[]]
        for carrot in carrots:
            steps = self.maps[carrot].get(square, 99)
            if steps <= hp + 1:
                routes.append([carrot, *self.best(carrot, min(hp - steps + 5, 10), carrots - {carrot})])
        return max(routes, key=len)

    def decide(self, view):
        if self.route is None:
            self.maps = {carrot: flood(view, carrot) for carrot in view.carrots}
            self.route = self.best(view.position, view.hp, set(view.carrots))
        self.route = [carrot for carrot in self.route if carrot in view.carrots]
        if not self.route or view.position == self.route[0]:
            return (0, 0)
        x, y = view.position
        return min(STEPS, key=lambda step: self.maps[self.route[0]].get((x + step[0], y + step[1]), 99))
