"""A model answer to the robot's steps: it weighs each straight step, and takes the one that ends nearest."""

WAYS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


class Piece:
    picture = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4"><rect width="3" height="3"/></svg>'

    @property
    def symbol(self):
        return self.name[0].upper()


class Robot(Piece):
    name = "lift"
    about = "Takes the stairs."

    def step(self, robot, player, size):
        def gap(way):
            dx, dy = WAYS[way]
            return (robot[1] + dy - player[1]) ** 2 + (robot[0] + dx - player[0]) ** 2

        way = min(WAYS, key=gap)
        return WAYS[way], f"the player is further {way}"
