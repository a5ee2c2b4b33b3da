class Thing:
    """Something that stands in the dungeon, and can be worn down."""

    picture = ""

    def kind(self):
        return ""

    def hp(self):
        return 0

    def max_hp(self):
        return 0

    def defence(self):
        return 0

    def damaged(self, points):
        return self
