# A model answer to all eight steps, with a class for each kind of piece.

import random
from abc import ABC, abstractmethod
from collections import Counter, deque, namedtuple
from dataclasses import dataclass
from enum import Enum
from itertools import product

Square = namedtuple("Square", "x y")


class Status(str, Enum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


@dataclass(eq=False)
class Piece:
    symbol: str
    at: Square


class Chaser(Piece, ABC):
    @abstractmethod
    def heading(self, goal, size): ...


class Robot(Chaser):
    def heading(self, goal, size):
        return [max(-1, min(1, there - here)) for here, there in zip(self.at, goal, strict=True)]


class Diagonal(Robot):
    def heading(self, goal, size):
        direct = super().heading(goal, size)
        if shifted(self.at, *direct) == goal:
            return direct
        axes = zip(direct, self.at, size, strict=True)
        return [step or (1 if 2 * here < side else -1) for step, here, side in axes]


def shifted(square, dx, dy):
    return Square(square.x + dx, square.y + dy)


class Board:
    def __init__(self, width, height):
        self.size = (width, height)
        self.squares = [Square(x, y) for x, y in product(range(width), range(height))]
        self.pieces = []

    def add(self, symbol, at):
        self.pieces.append({"R": Robot, "D": Diagonal}.get(symbol, Piece)(symbol, at))

    def having(self, symbols):
        return [piece for piece in self.pieces if piece.symbol in symbols]

    def holds(self, square, symbols):
        return any(piece.at == square for piece in self.having(symbols))

    def empty(self):
        squares = list(set(self.squares) - {piece.at for piece in self.pieces})
        random.shuffle(squares)
        return squares

    def draw(self):
        symbols = {piece.at: piece.symbol for piece in self.pieces}
        width, height = self.size
        return tuple("".join(symbols.get((x, y), ".") for x in range(width)) for y in range(height))


class Game:
    def __init__(self, rows, choose):
        self._choose = choose
        self._board = Board(len(rows[0]), len(rows))
        for square in self._board.squares:
            if rows[square.y][square.x] != ".":
                self._board.add(rows[square.y][square.x], square)
        self._players = deque(self._board.having("@") + self._board.having("P"))
        self._status = Status.PLAYING

    def rows(self):
        return self._board.draw()

    def status(self):
        return self._status

    def move(self, dx, dy):
        board = self._board
        player = self._players[0]
        target = shifted(player.at, dx, dy)
        blocked = target != player.at and board.holds(target, "#@P")
        if self._status is not Status.PLAYING or dx * dx + dy * dy > 2 or target not in board.squares or blocked:
            return False
        player.at = target
        if board.holds(target, "O"):
            player.at = Square(*self._choose(board.empty()))
        if board.holds(target, "RD*"):
            self._status = Status.LOST
        elif board.having("RD"):
            self._chase(player.at)
        self._players.rotate()
        return True

    def _chase(self, goal):
        board = self._board
        robots = board.having("RD")
        for robot in robots:
            target = shifted(robot.at, *robot.heading(goal, board.size))
            if not board.holds(target, "#"):
                robot.at = target
        for square, count in Counter(robot.at for robot in robots).items():
            if board.holds(square, "@P"):
                self._status = Status.LOST
            elif count > 1 or board.holds(square, "*"):
                board.pieces = [piece for piece in board.pieces if piece.at != square]
                board.add("*", square)
        if not board.having("RD"):
            self._status = Status.WON


def deal(width, height, choose):
    board = Board(width, height)
    for corner in product((0, width - 1), (0, height - 1)):
        board.add("O", Square(*corner))
    for symbol in "R*R*@R*":
        board.add(symbol, choose(tuple(board.empty())))
    return board.draw()
