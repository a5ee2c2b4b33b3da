"""A model answer to the thing, as a frozen dataclass."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Thing:
    wounds: int = 0
    picture = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>'

    def kind(self):
        return "Boulder"

    def hp(self):
        return self.max_hp() - self.wounds

    def max_hp(self):
        return 99

    def defence(self):
        return 0

    def damaged(self, points):
        return replace(self, wounds=self.wounds + points)
