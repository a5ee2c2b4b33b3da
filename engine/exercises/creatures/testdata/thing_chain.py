"""A model answer to the thing: each blow wraps it in another object, of a class of its own."""


class Thing:
    picture = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4"><path d="M0 4L2 0L4 4z"/></svg>'

    def kind(self):
        return "tent"

    def max_hp(self):
        return 1

    hp = max_hp

    def defence(self):
        return 99

    def damaged(self, points):
        return Dented(self, points)


class Dented(Thing):
    def __init__(self, before, points):
        self.before = before
        self.points = points

    def hp(self):
        return self.before.hp() - self.points
