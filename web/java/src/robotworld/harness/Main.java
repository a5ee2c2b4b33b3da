package robotworld.harness;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.locks.LockSupport;

/** Speaks docs/protocol.md for a student's class. It knows no rule and no right answer. */
public final class Main {
    private final Worker worker = new Worker();
    private final Student student;
    private final GameAsks game;
    private final CreatureAsks creatures;
    private final PlayerAsks players;

    private Main(Student student) {
        this.student = student;
        game = new GameAsks(student);
        creatures = new CreatureAsks(student);
        players = new PlayerAsks(student);
    }

    /** The arguments are the folder of the compiled classes, and the full name of the student's. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Main session = new Main(new Student(new File(arguments[0]).toURI().toURL(), arguments[1]));
        Runtime.getRuntime().addShutdownHook(new Thread(session::delayExit));
        try (BufferedReader requests = new BufferedReader(new InputStreamReader(
                new FileInputStream(System.getenv("ROBOTWORLD_QUESTIONS")), StandardCharsets.UTF_8));
                OutputStream replies = new FileOutputStream(System.getenv("ROBOTWORLD_ANSWERS"))) {
            for (String line = requests.readLine(); line != null; line = requests.readLine()) {
                Object reply = session.answerAll(new Fields(Json.read(line)));
                System.out.flush();
                replies.write((Json.write(reply) + "\n").getBytes(StandardCharsets.US_ASCII));
            }
        } catch (IOException | RuntimeException | Error error) {
            error.printStackTrace();
        } finally {
            Runtime.getRuntime().halt(1); // which waits for none of the student's threads
        }
    }

    /** Keeps Java alive to say where System.exit was called. The checker ends it afterwards. */
    private void delayExit() {
        boolean isBlamed = worker.blameForExit();
        while (isBlamed) {
            LockSupport.park();
        }
    }

    private Object answerAll(Fields request) throws InterruptedException {
        List<Object> answers = new ArrayList<>();
        for (Object question : request.list("questions")) {
            try {
                answers.add(worker.run(() -> answer(new Fields(question)), request.number("milliseconds")));
            } catch (ExecutionException failure) {
                return Map.of("answers", answers, "fault", Report.describe(failure.getCause()));
            }
        }
        return Map.of("answers", answers);
    }

    private Object answer(Fields question) throws ReflectiveOperationException {
        switch (question.text("ask")) {
            case "load":
                student.load();
                return null;
            case "game":
                return game.newGame(question);
            case "move":
                return game.move(question);
            case "deal":
                return game.deal(question);
            case "creature-step":
                return creatures.step(question);
            case "robot":
                return creatures.introduceRobot();
            case "robot-steps":
                return creatures.robotSteps(question);
            case "thing":
                return creatures.makeOrDamageThing(question);
            case "player-move":
                return players.move(question);
            case "player-upgrade":
                return players.upgrade(question);
            default:
                throw new IllegalArgumentException("unknown question: " + question.text("ask"));
        }
    }
}
