# Knows step 1 and no more: it forgets every symbol but the player's, and has no deal.


class Game:
    def __init__(self, rows, choose):
        self.width = len(rows[0])
        self.height = len(rows)
        self.y, self.x = divmod("".join(rows).index("@"), self.width)

    def rows(self):
        rows = ["." * self.width] * self.height
        rows[self.y] = "." * self.x + "@" + "." * (self.width - self.x - 1)
        return rows

    def move(self, dx, dy):
        x, y = self.x + dx, self.y + dy
        if max(abs(dx), abs(dy)) > 1 or x not in range(self.width) or y not in range(self.height):
            return False
        self.x, self.y = x, y
        return True

    def status(self):
        return "playing"
