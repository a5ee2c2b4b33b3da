"""A model answer to the first step of Run."""


def safe(outlooks):
    return [outlook for outlook in outlooks if outlook.legal and not outlook.fatal]


class Player:
    def move(self, view):
        if safe([view.wait]):
            return "wait"
        if steps := safe(view.moves):
            return max(steps, key=lambda outlook: outlook.wrecks).move
        if view.teleports > 0:
            return "teleport"
        if tools := safe(view.tools):
            return tools[0].move
        return "teleport"

    def upgrade(self, offers):
        return offers[0]
