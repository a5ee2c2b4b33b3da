package robotworld.harness;

import java.util.ArrayList;
import java.util.List;
import robotworld.api.Move;
import robotworld.api.Outlook;
import robotworld.api.PlayerView;
import robotworld.api.RunView;
import robotworld.api.Square;

/** The questions of Players: a move in RobotWars or in Run, and an upgrade. */
final class PlayerAsks {
    private static final String NO_ROBOT = ".@*O#";

    private final Student student;

    PlayerAsks(Student student) {
        this.student = student;
    }

    Object move(Fields question) throws ReflectiveOperationException {
        List<Move> choices = new ArrayList<>();
        List<Outlook> steps = outlooks(question.list("moves"), choices);
        boolean isRun = question.has("run");
        PlayerView view = isRun ? runView(question.object("run"), choices) : new PlayerView();
        view.moves = steps;
        view.rows = question.texts("rows");
        findPieces(view);

        String declaration = isRun ? "Move move(RunView view)" : "Move move(PlayerView view)";
        Object chosen = Student.call(player(question), declaration, view);
        if (!choices.contains(chosen)) {
            String other = isRun ? "`Move.TELEPORT`" : "`new Move(dx, dy)` with each -1, 0 or 1";
            throw Fault.wrongResult("move", chosen, "the `move` of an outlook, or " + other);
        }
        return choices.indexOf(chosen);
    }

    Object upgrade(Fields question) throws ReflectiveOperationException {
        List<String> offers = question.object("run").texts("offers");
        Object chosen = Student.call(player(question), "String upgrade(List<String> offers)", new ArrayList<>(offers));
        if (!offers.contains(chosen)) {
            throw Fault.wrongResult("upgrade", chosen, "one of `" + offers + "`");
        }
        return offers.indexOf(chosen);
    }

    private Object player(Fields question) throws ReflectiveOperationException {
        return student.takingTurns(question.number("game"), question.flag("first"));
    }

    private static RunView runView(Fields run, List<Move> choices) {
        List<Outlook> others = outlooks(run.list("others"), choices); // teleport, wait, and then the tools
        RunView view = new RunView();
        view.wave = run.number("wave");
        view.teleports = run.number("teleports");
        view.wait = others.get(1);
        view.tools = new ArrayList<>(others.subList(2, others.size()));
        return view;
    }

    private static void findPieces(PlayerView view) {
        view.robots = new ArrayList<>();
        for (int y = 0; y < view.rows.size(); y++) {
            String row = view.rows.get(y);
            for (int x = 0; x < row.length(); x++) {
                if (row.charAt(x) == '@') {
                    view.player = new Square(x, y);
                } else if (NO_ROBOT.indexOf(row.charAt(x)) < 0) {
                    view.robots.add(new Square(x, y));
                }
            }
        }
    }

    /** Also adds their moves to the choices, which the student's code cannot reorder. */
    private static List<Outlook> outlooks(List<?> objects, List<Move> choices) {
        List<Outlook> outlooks = new ArrayList<>();
        for (Object object : objects) {
            Fields facts = new Fields(object);
            Square by = facts.square("move");
            Outlook outlook = new Outlook();
            outlook.move = moveOf(facts.text("name"), by);
            outlook.legal = facts.flag("legal");
            outlook.fatal = facts.flag("fatal");
            outlook.teleports = facts.flag("teleports");
            outlook.wins = facts.flag("wins");
            outlook.wrecks = facts.number("wrecks");
            outlook.robots = facts.squares("robots");
            outlooks.add(outlook);
            choices.add(outlook.move);
        }
        return outlooks;
    }

    /** Students may compare with the constant by ==. */
    private static Move moveOf(String name, Square by) {
        return name.equals(Move.WAIT.name) ? Move.WAIT : new Move(name, by.x, by.y);
    }
}
