# Knows steps 1 to 4 and no more: its robots move one by one, and nothing crashes.


def find(board, symbol):
    return [(x, y) for y in range(len(board)) for x in range(len(board[0])) if board[y][x] == symbol]


class Game:
    def __init__(self, rows, choose):
        self.board = [list(row) for row in rows]
        self.choose = choose

    def rows(self):
        return ["".join(row) for row in self.board]

    def move(self, dx, dy):
        board = self.board
        [(old_x, old_y)] = find(board, "@")
        x, y = old_x + dx, old_y + dy
        if abs(dx) > 1 or abs(dy) > 1 or not 0 <= y < len(board) or not 0 <= x < len(board[0]):
            return False
        board[old_y][old_x] = "."
        if board[y][x] == "O":
            x, y = self.choose(find(board, "."))
        board[y][x] = "@"
        for rx, ry in find(board, "R"):
            board[ry][rx] = "."
            board[ry + (y > ry) - (y < ry)][rx + (x > rx) - (x < rx)] = "R"
        return True

    def status(self):
        return "playing"


def deal(width, height, choose):
    edge = "O" + "." * (width - 2) + "O"
    board = [list(row) for row in [edge] + ["." * width] * (height - 2) + [edge]]
    for symbol in "@RRR***":
        x, y = choose(find(board, "."))
        board[y][x] = symbol
    return ["".join(row) for row in board]
