def sign(n):
    return (n > 0) - (n < 0)


class Robot:
    """A type of evil robot. So far it is the plain one."""

    name = "robot"
    symbol = "R"
    about = ""
    picture = ""

    def step(self, robot, player, size):
        dx = sign(player[0] - robot[0])
        dy = sign(player[1] - robot[1])
        return (dx, dy), ""
