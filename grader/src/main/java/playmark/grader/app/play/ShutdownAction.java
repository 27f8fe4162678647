package playmark.grader.app.play;

import java.util.concurrent.CompletableFuture;

/** Does something once, however a block ends: normally, by an exception, or by a signal such as Ctrl-C. */
public final class ShutdownAction implements AutoCloseable {
    private final Runnable action;
    private final Thread hook;
    private boolean done;

    public ShutdownAction(Runnable action) {
        this.action = action;
        this.hook = new Thread(this::run);
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /** The second caller waits for the first, so the JVM does not halt with the action half done. */
    private synchronized void run() {
        if (!done) {
            done = true;
            action.run();
        }
    }

    /** After a signal this never returns, since whatever then fails is only the shutdown's doing and is no news. */
    @Override
    public void close() {
        run();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            new CompletableFuture<Void>().join();
        }
    }
}
