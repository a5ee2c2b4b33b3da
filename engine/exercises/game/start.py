# Build RobotWars. This one file grows from step to step.


class Game:
    def __init__(self, rows, choose):
        # rows is a list of strings, such as ["...", ".@.", "..."].
        # Begin here. Find the @, and keep what you need in self.
        self.choose = choose  # for step 2

    def rows(self):
        # Return the board as it is now: a list of strings.
        return []

    def move(self, dx, dy):
        # Play one turn and return True, or refuse it and return False.
        return False

    def status(self):
        # Until step 5, a game never ends.
        return "playing"


def deal(width, height, choose):
    # For step 3: return the rows of a new game.
    return []


# To try your code yourself, take the # off these lines, and press Check.
#game = Game(["...", ".@.", "..."], choose=min)
#game.move(1, 0)
#print(game.rows())
