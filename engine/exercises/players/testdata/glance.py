"""A model answer to the first three steps."""


class Player:
    def move(self, view):
        legal = [outlook for outlook in view.moves if outlook.legal]
        safe = [outlook for outlook in legal if not outlook.fatal]
        wins = [outlook for outlook in safe if outlook.wins]
        return (wins or safe or legal)[0].move
