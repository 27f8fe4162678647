package playmark.grader.sandbox.worker;

import java.io.IOException;
import java.io.ObjectStreamException;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.install.GameLibrary;

/** Keeps one worker of a role at hand, and replaces it when it is stuck, dead or worn. */
final class ReplaceableWorker implements AutoCloseable {
    private final WorkerRole role;
    private @Nullable WorkerProcess worker;
    private String codeId = "";

    ReplaceableWorker(WorkerRole role) {
        this.role = role;
    }

    /** Starts a worker unless one is running that knows the same games. It does not wait for the worker to be ready. */
    WorkerProcess start() {
        if (worker != null && (!worker.isAlive() || !codeId.equals(GameLibrary.codeId()))) {
            close();
        }
        if (worker == null) {
            codeId = GameLibrary.codeId();
            worker = new WorkerProcess(role);
        }
        return worker;
    }

    /**
     * Sends a request and hands on its replies. It gives either a loss or at least one reply, and may give fewer than
     * were asked for. A worker that dies is tried once more, so that only a death that the submission causes is held
     * against it.
     *
     * @param receiver says whether it wants more
     */
    <T> Optional<WorkerNotice.Lost> ask(WorkerRequest request, int replies, Class<T> type, Predicate<T> receiver) {
        for (boolean retried = false; ; retried = true) {
            WorkerProcess asked = start();
            boolean reusable = false;
            int received = 0;
            try {
                asked.send(request);
                boolean more = true;
                while (more && received < replies && !asked.isWorn()) {
                    Object reply = asked.receive();
                    if (reply instanceof WorkerNotice.Lost lost) {
                        return Optional.of(lost);
                    }
                    received++;
                    more = receiver.test(type.cast(reply));
                }
                reusable = received == replies && !asked.isWorn();
                return Optional.empty();
            } catch (ObjectStreamException | WorkerPipe.TooLargeException garbled) {
                throw new WorkerFailureException("cannot exchange a message with a worker: " + garbled);
            } catch (IOException died) {
                boolean repeated = retried && received == 0;
                asked.ruleOutTheMachine(repeated);
                if (received > 0) {
                    return Optional.empty();
                }
                if (repeated) {
                    return Optional.of(new WorkerNotice.Lost(WorkerNotice.Cause.DIED));
                }
            } finally {
                if (!reusable) {
                    close();
                }
            }
        }
    }

    @Override
    public void close() {
        if (worker != null) {
            worker.close();
            worker = null;
        }
    }
}
