package robotworld.harness;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import robotworld.api.CreatureView;
import robotworld.api.Square;
import robotworld.api.Step;

/** The questions of Creatures: about a rabbit or a spider, a robot, and a thing. */
final class CreatureAsks {
    private static final int MOST_REASON = 200;
    private static final int MOST_TEXT = 100_000;
    private static final List<Integer> ALONG_AN_AXIS = List.of(-1, 0, 1);

    private final Student student;
    private Object robot;
    private Object thing;

    CreatureAsks(Student student) {
        this.student = student;
    }

    Object step(Fields question) throws ReflectiveOperationException {
        Map<Square, Integer> food = new HashMap<>();
        for (Object carrot : question.list("carrots")) {
            food.put(Fields.asSquare(carrot), Fields.numberAt(carrot, 2));
        }
        CreatureView view = new CreatureView(question.texts("rows"), food);
        view.position = question.square("position");
        view.hp = question.number("hp");
        view.player = question.square("player");
        view.rabbits = question.squares("rabbits");
        view.carrots = question.squares("carrots");

        Object creature = student.takingTurns(question.number("creature"), question.flag("first"));
        Object chosen = Student.call(creature, "Step decide(CreatureView view)", view);
        if (!isStep(chosen) || ((Step) chosen).dx * ((Step) chosen).dy != 0) {
            throw Fault.wrongResult("decide", chosen, "a step such as `new Step(1, 0)`, which is never diagonal");
        }
        return pairOf((Step) chosen);
    }

    Object introduceRobot() throws ReflectiveOperationException {
        Map<String, String> texts = new HashMap<>();
        for (String name : List.of("name", "symbol", "about", "picture")) {
            texts.put(name, Fault.shorten(Student.textOf(robot(), name), MOST_TEXT));
        }
        return texts;
    }

    Object robotSteps(Fields question) throws ReflectiveOperationException {
        String declaration = "Step step(Square robot, Square player, int width, int height)";
        Square size = question.square("size");
        List<Object> steps = new ArrayList<>();
        List<String> reasons = new ArrayList<>();
        for (Square square : question.squares("robots")) {
            Object chosen = Student.call(robot(), declaration, square, question.square("player"), size.x, size.y);
            if (!isStep(chosen)) {
                throw Fault.wrongResult("step", chosen, "a `Step` whose two numbers are each -1, 0 or 1");
            }
            steps.add(pairOf((Step) chosen));
            if (question.flag("explain")) {
                reasons.add(Fault.shorten(((Step) chosen).reason, MOST_REASON));
            }
        }
        return Map.of("steps", steps, "reasons", reasons);
    }

    private Object robot() throws ReflectiveOperationException {
        if (robot == null) {
            robot = student.make("");
        }
        return robot;
    }

    private static boolean isStep(Object value) {
        return value instanceof Step && ALONG_AN_AXIS.containsAll(pairOf((Step) value));
    }

    private static List<Integer> pairOf(Step step) {
        return List.of(step.dx, step.dy);
    }

    Object makeOrDamageThing(Fields question) throws ReflectiveOperationException {
        if (!question.has("points")) {
            thing = student.make("");
            return Map.of("new", look(thing), "picture", Fault.shorten(Student.textOf(thing, "picture"), MOST_TEXT));
        }
        Object old = thing;
        thing = Student.call(old, "MyThing damaged(int points)", question.number("points"));
        if (thing == null) {
            throw Fault.wrongResult("damaged", null, "a new thing");
        }
        return Map.of("new", look(thing), "old", look(old));
    }

    private static Object look(Object thing) throws ReflectiveOperationException {
        Object kind = Student.call(thing, "String kind()");
        if (!(kind instanceof String)) {
            throw Fault.wrongResult("kind", kind, "a string");
        }
        Map<String, Object> facts = new HashMap<>();
        facts.put("kind", Fault.shorten((String) kind, MOST_TEXT));
        for (String method : List.of("hp", "maxHp", "defence")) {
            Object number = Student.call(thing, "int " + method + "()");
            if (!(number instanceof Integer)) {
                throw Fault.wrongResult(method, number, "an `int`");
            }
            facts.put(method, number);
        }
        return facts;
    }
}
