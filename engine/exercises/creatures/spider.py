class Spider:
    """The mind of one spider."""

    def decide(self, view):
        # view.position      its square, (x, y)
        # view.player        the player's square
        # view.rabbits       the squares of the rabbits
        # view.free(square)  whether it is on the map, and no wall
        return (0, 0)
