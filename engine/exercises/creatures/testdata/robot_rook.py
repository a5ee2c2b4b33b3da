"""A model answer to the robot's steps."""


def sign(n):
    return (n > 0) - (n < 0)


class Robot:
    name = "rook"
    symbol = "K"
    about = "Never steps diagonally."
    picture = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><path d="M2 9V1h2v2h2V1h2v8z"/></svg>'

    def step(self, robot, player, size):
        across, down = player[0] - robot[0], player[1] - robot[1]
        if abs(across) > abs(down):
            return (sign(across), 0), "the player is farthest along its row"
        return (0, sign(down)), "the player is farthest along its column"
