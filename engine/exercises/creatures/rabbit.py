class Rabbit:
    """The mind of one rabbit."""

    def decide(self, view):
        # view.position      its square, (x, y)
        # view.hp            its hit points
        # view.carrots       the squares of the carrots
        # view.food(square)  what is left of the carrot there
        # view.free(square)  whether it is on the map, and no wall
        return (1, 1)
