"""A model answer to the thing."""


class Thing:
    picture = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><rect x="2" width="6" height="9"/></svg>'

    def __init__(self, points=8):
        self.points = points

    def kind(self):
        return "barrel"

    def hp(self):
        return self.points

    def max_hp(self):
        return 8

    def defence(self):
        return 3

    def damaged(self, points):
        return Thing(self.points - points)
