class Player:
    """Plays one game of RobotWars."""

    def move(self, view):
        # view.rows    the board, a list of strings
        # view.player  your square, (x, y)
        # view.robots  the robots' squares
        # view.moves   an outlook for each of the nine moves
        return (0, -1)
