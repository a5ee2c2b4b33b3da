package robotworld.harness;

import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Runs the student's code on a thread of its own, so that another can tell on which line it hangs or exits. */
final class Worker {
    private static final long STACK_BYTES = 16 << 20;
    private static final int GLANCES = 20;

    private final ExecutorService executor = Executors.newSingleThreadExecutor(this::newThread);
    /** Is let go of at the first fault, to make room for the reply if memory has run out. */
    private byte[] spareMemory = new byte[4 << 20];
    private volatile Thread thread;
    private volatile CompletableFuture<Object> result = new CompletableFuture<>();

    private Thread newThread(Runnable work) {
        thread = new Thread(null, work, "student", STACK_BYTES);
        return thread;
    }

    /** The cause of the exception is what the work has thrown, or else a Fault. */
    Object run(Callable<Object> work, long milliseconds) throws ExecutionException, InterruptedException {
        CompletableFuture<Object> own = new CompletableFuture<>();
        result = own;
        executor.execute(() -> {
            try {
                own.complete(work.call());
            } catch (Throwable error) {
                spareMemory = null;
                Throwable thrown = error instanceof InvocationTargetException ? error.getCause() : error;
                own.completeExceptionally(new ExecutionException("", thrown));
            }
        });
        try {
            return own.get(milliseconds, TimeUnit.MILLISECONDS);
        } catch (ExecutionException failure) {
            throw (ExecutionException) failure.getCause();
        } catch (TimeoutException timeout) {
            throw new ExecutionException(Fault.outOfTime(lastingCalls()));
        }
    }

    /** Looks several times, and leaves out the calls that come and go. So the innermost has the loop in it. */
    private StackTraceElement[] lastingCalls() throws InterruptedException {
        StackTraceElement[] first = thread.getStackTrace();
        int lasting = first.length;
        for (int i = 0; i < GLANCES; i++) {
            Thread.sleep(2);
            StackTraceElement[] now = thread.getStackTrace();
            int most = Math.min(lasting, now.length);
            int same = 0;
            while (same < most && first[first.length - 1 - same].equals(now[now.length - 1 - same])) {
                same++;
            }
            lasting = Math.min(most, same + 1);
        }
        return Arrays.copyOfRange(first, first.length - lasting, first.length);
    }

    /** For a shutdown hook. If the student's code has called System.exit, that becomes its result. */
    boolean blameForExit() {
        StackTraceElement[] calls = thread == null ? new StackTraceElement[0] : thread.getStackTrace();
        for (StackTraceElement call : calls) {
            if (call.getClassName().equals(Runtime.class.getName())) {
                return result.completeExceptionally(new ExecutionException(Fault.exit(calls)));
            }
        }
        return false;
    }
}
