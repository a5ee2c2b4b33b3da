"""A model answer to the first step of Run that likes to stay in the middle."""


def worth(outlook, view):
    x = view.player[0] + outlook.move[0]
    y = view.player[1] + outlook.move[1]
    return 10 * outlook.wrecks - abs(x - 6) - abs(y - 6)


class Player:
    def move(self, view):
        if not view.wait.fatal and view.wait.legal:
            return view.wait.move
        best = None
        for outlook in view.moves:
            if outlook.legal and not outlook.fatal and (best is None or worth(outlook, view) > worth(best, view)):
                best = outlook
        for outlook in view.tools:
            if best is None and outlook.legal and not outlook.fatal:
                best = outlook
        return best.move if best else "teleport"

    def upgrade(self, offers):
        return "zap" if "zap" in offers else offers[-1]
