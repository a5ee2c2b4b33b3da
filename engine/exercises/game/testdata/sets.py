# A model answer to all eight steps. It keeps a set of squares for each kind of thing.


def sign(n):
    return (n > 0) - (n < 0)


def toward_middle(coordinate, size):
    return 1 if 2 * coordinate < size else -1


def find(rows, symbols):
    return [(x, y) for y, row in enumerate(rows) for x, symbol in enumerate(row) if symbol in symbols]


class Game:
    def __init__(self, rows, choose):
        self.choose = choose
        self.width = len(rows[0])
        self.height = len(rows)
        self.players = find(rows, "@") + find(rows, "P")
        self.turn = 0
        self.portals = set(find(rows, "O"))
        self.scrap = set(find(rows, "*"))
        self.walls = set(find(rows, "#"))
        self.robots = {(x, y): rows[y][x] for x, y in find(rows, "RD")}
        self.had_robots = len(self.robots) > 0
        self.state = "playing"

    def symbol(self, square):
        if square in self.players:
            return "@P"[self.players.index(square)]
        if square in self.robots:
            return self.robots[square]
        if square in self.scrap:
            return "*"
        if square in self.walls:
            return "#"
        if square in self.portals:
            return "O"
        return "."

    def rows(self):
        return ["".join([self.symbol((x, y)) for x in range(self.width)]) for y in range(self.height)]

    def status(self):
        return self.state

    def move(self, dx, dy):
        if self.state != "playing":
            return False
        if abs(dx) > 1 or abs(dy) > 1:
            return False
        old = self.players[self.turn]
        x, y = old[0] + dx, old[1] + dy
        if not (0 <= x < self.width and 0 <= y < self.height):
            return False
        if (x, y) in self.walls:
            return False
        if (x, y) != old and (x, y) in self.players:
            return False
        self.players[self.turn] = (x, y)
        if (x, y) in self.portals:
            empty = find(self.rows(), ".")
            self.players[self.turn] = self.choose(empty)
        if (x, y) in self.robots or (x, y) in self.scrap:
            self.state = "lost"
            return True
        self.move_robots(self.players[self.turn])
        self.turn = (self.turn + 1) % len(self.players)
        return True

    def step(self, robot, goal):
        x, y = robot
        dx, dy = sign(goal[0] - x), sign(goal[1] - y)
        if self.robots[robot] == "D" and max(abs(goal[0] - x), abs(goal[1] - y)) > 1:
            dx = dx or toward_middle(x, self.width)
            dy = dy or toward_middle(y, self.height)
        if (x + dx, y + dy) in self.walls:
            return robot
        return (x + dx, y + dy)

    def move_robots(self, goal):
        ends = [self.step(robot, goal) for robot in self.robots]
        survivors = {}
        for end, symbol in zip(ends, self.robots.values(), strict=True):
            if ends.count(end) > 1:
                self.scrap.add(end)
            elif end not in self.scrap:
                survivors[end] = symbol
        self.robots = survivors
        if any(player in ends for player in self.players):
            self.state = "lost"
        elif self.had_robots and not self.robots:
            self.state = "won"


def deal(width, height, choose):
    board = [["."] * width for y in range(height)]
    for x, y in [(0, 0), (width - 1, 0), (0, height - 1), (width - 1, height - 1)]:
        board[y][x] = "O"
    for symbol in "@RRR***":
        x, y = choose(find(board, "."))
        board[y][x] = symbol
    return ["".join(row) for row in board]
