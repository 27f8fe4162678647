package playmark.grader.worker;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps one worker of a role at hand, and replaces it when it is stuck, dead or worn. */
final class Slot implements AutoCloseable {
    private final Role role;
    private final int requestsPerWorker;
    private @Nullable WorkerProcess worker;
    private int served;

    /**
     * Why a request's replies stopped short.
     *
     * @param stuck whether the watchdog ended the worker; otherwise it died
     * @param stack the student's lines at which it was stuck
     */
    record Loss(boolean stuck, List<String> stack) {}

    Slot(Role role, int requestsPerWorker) {
        this.role = role;
        this.requestsPerWorker = requestsPerWorker;
    }

    /** Starts a worker unless a fit one is running. It does not wait for the worker to be ready. */
    WorkerProcess start() {
        if (worker != null && (served >= requestsPerWorker || !worker.isAlive())) {
            close();
        }
        if (worker == null) {
            worker = new WorkerProcess(role);
            served = 0;
        }
        return worker;
    }

    /** Sends a request and hands on its replies, as many as come. */
    <T> Optional<Loss> ask(Request request, int replies, Class<T> type, Consumer<T> receiver) {
        WorkerProcess asked = start();
        served++;
        try {
            asked.send(request);
            for (int i = 0; i < replies; i++) {
                Object reply = asked.receive();
                if (reply instanceof Notice.Stuck stuck) {
                    close();
                    return Optional.of(new Loss(true, stuck.stack()));
                }
                receiver.accept(type.cast(reply));
            }
            return Optional.empty();
        } catch (IOException died) {
            close();
            return Optional.of(new Loss(false, List.of()));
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
