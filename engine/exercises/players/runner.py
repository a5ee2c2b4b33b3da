class Player:
    """Plays one run."""

    def move(self, view):
        # view.rows, .player, .robots and .moves are as in RobotWars.
        # view.teleports  how many safe teleports you hold
        # view.tools      an outlook for each way to use a tool
        # view.wait       the outlook of waiting the wave out
        return (0, 0)

    def upgrade(self, offers):
        return offers[0]
