class Player:
    def move(self, view):
        return (0, 0)

    def upgrade(self, offers):
        return offers[0]


class Rabbit:
    def decide(self, view):
        return (0, 0)


Spider = Rabbit
