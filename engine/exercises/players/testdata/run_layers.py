"""A model answer to the steps of Run. Squares are complex numbers, and it searches a whole layer at a time."""

from collections import Counter
from typing import NamedTuple


def toward(gap):
    return complex((gap.real > 0) - (gap.real < 0), (gap.imag > 0) - (gap.imag < 0))


class Field(NamedTuple):
    me: complex
    robots: frozenset
    scrap: frozenset

    def after(self, step):
        me = self.me + step
        ends = Counter(robot + toward(me - robot) for robot in self.robots)
        if me in self.robots or me in self.scrap or me in ends:
            return None
        scrap = self.scrap | {end for end in ends if ends[end] > 1}
        return Field(me, frozenset(ends) - scrap, scrap)

    def shelters(self):
        later = self.after(0)
        return later is not None and (not later.robots or later.shelters())


class Player:
    def move(self, view):
        ways = [view.wait] + self.to_shelter(view) + view.tools + view.moves
        return next((way.move for way in ways if way.legal and not way.fatal), "teleport")

    def to_shelter(self, view):
        if view.wave > 1:
            return []
        squares = {complex(x, y): here for y, row in enumerate(view.rows) for x, here in enumerate(row)}
        robots, scrap = (frozenset(z for z in squares if squares[z] == symbol) for symbol in "R*")
        layer = {Field(complex(*view.player), robots, scrap): None}
        for _ in range(2):
            layer = {
                later: first or way
                for field, first in layer.items()
                for way in view.moves
                if (later := field.after(complex(*way.move))) and later.me in squares
            }
            if found := [first for field, first in layer.items() if field.shelters()]:
                return found
        return []

    def upgrade(self, offers):
        return min(offers)
