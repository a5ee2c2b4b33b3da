# A model answer to all eight steps, as a beginner writes it: a board of letters, global variables and much printing.

board = []
picker = None
result = "playing"
mover = "@"
hunted = False


def where(letters, grid):
    found = []
    for x in range(len(grid[0])):
        for y in range(len(grid)):
            if grid[y][x] in letters:
                found.append([x, y])
    return found


def closer(a, b):
    if a < b:
        return a + 1
    if a > b:
        return a - 1
    return a


def swerve(a, b, size):
    if a != b:
        return closer(a, b)
    if a < size / 2:
        return a + 1
    return a - 1


def chase(px, py):
    global result
    arrivals = []
    for x, y in where("RD", board):
        nx = closer(x, px)
        ny = closer(y, py)
        if board[y][x] == "D" and [nx, ny] != [px, py]:
            nx = swerve(x, px, len(board[0]))
            ny = swerve(y, py, len(board))
        if board[ny][nx] == "#":
            nx, ny = x, y
        arrivals.append([nx, ny, board[y][x]])
        board[y][x] = "."
    for x, y, letter in arrivals:
        if board[y][x] in "@P":
            result = "lost"
        elif board[y][x] == ".":
            board[y][x] = letter
        else:
            board[y][x] = "*"
    if result == "playing" and hunted and where("RD", board) == []:
        result = "won"


class Game:
    def __init__(self, rows, choose):
        global board, picker, result, mover, hunted
        board = [list(row) for row in rows]
        picker = choose
        result = "playing"
        mover = "@"
        hunted = where("RD", board) != []

    def move(self, dx, dy):
        global result, mover
        print("move", dx, dy)
        if result != "playing" or dx not in [-1, 0, 1] or dy not in [-1, 0, 1]:
            return False
        old_x, old_y = where(mover, board)[0]
        x = old_x + dx
        y = old_y + dy
        if x < 0 or y < 0 or x >= len(board[0]) or y >= len(board):
            return False
        if board[y][x] in "#@P" and board[y][x] != mover:
            return False
        board[old_y][old_x] = "."
        if board[y][x] in "RD*":
            result = "lost"
            return True
        if board[y][x] == "O":
            squares = where(".", board)
            x, y = picker(squares)
            squares.clear()
        board[y][x] = mover
        chase(x, y)
        if where("P", board):
            mover = "P" if mover == "@" else "@"
        return True

    def rows(self):
        if result == "lost":
            return None
        return ["".join(row) for row in board]

    def status(self):
        return result


def deal(width, height, choose):
    grid = []
    for _ in range(height):
        grid.append(["."] * width)
    grid[0][0] = grid[0][-1] = grid[-1][0] = grid[-1][-1] = "O"
    free = where(".", grid)
    for letter in "***RRR@":
        square = choose(free)
        free.remove(square)
        grid[square[1]][square[0]] = letter
    return ["".join(row) for row in grid]


print(Game(["@."], None).rows())
