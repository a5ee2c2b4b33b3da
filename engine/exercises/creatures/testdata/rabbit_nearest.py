"""A model answer to the rabbit's first three steps."""


class Rabbit:
    def decide(self, view):
        x, y = view.position
        if not view.carrots:
            return (0, 0)
        cx, cy = min(view.carrots, key=lambda carrot: abs(carrot[0] - x) + abs(carrot[1] - y))
        if cx != x:
            return (1 if cx > x else -1, 0)
        return (0, (cy > y) - (cy < y))
