"""A model answer that follows the hints: it tries moves with the student's own Game."""

from collections import deque

from robotwars import Game


def after(rows, move):
    jumps = []

    def choose(squares):
        jumps.append(squares[0])
        return squares[0]

    game = Game(list(rows), choose)
    if not game.move(*move):
        return "refused", rows
    return ("jumped" if jumps else game.status()), tuple(game.rows())


class Player:
    def __init__(self):
        self.plan = []

    def move(self, view):
        if not self.plan:
            self.plan = self.search(view)
        return self.plan.pop(0)

    def search(self, view):
        moves = [outlook.move for outlook in view.moves]
        queue = deque([(tuple(view.rows), [])])
        seen = set()
        to_portal = None
        while queue:
            rows, line = queue.popleft()
            for move in moves:
                status, board = after(rows, move)
                if status == "won":
                    return [*line, move]
                if status == "jumped" and to_portal is None:
                    to_portal = [*line, move]
                if status == "playing" and board not in seen:
                    seen.add(board)
                    queue.append((board, [*line, move]))
        legal = [outlook for outlook in view.moves if outlook.legal]
        return to_portal or [min(legal, key=lambda outlook: outlook.fatal).move]
