"""A model answer to the robot's steps."""


class Robot:
    def __init__(self):
        self.name = "Crab"
        self.symbol = "C"
        self.about = "Walks sideways first."
        self.picture = """
            <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">
              <ellipse cx="5" cy="5" rx="4" ry="2" fill="tomato"/>
            </svg>"""

    def step(self, robot, player, size):
        (x, y), (px, py) = robot, player
        if 2 * abs(px - x) > abs(py - y):
            return [[1 if px > x else -1, 0], "it is not yet near your column"]
        return [[0, 1 if py > y else -1], "it is near your column"]
