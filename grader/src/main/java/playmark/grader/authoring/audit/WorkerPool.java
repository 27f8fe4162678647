package playmark.grader.authoring.audit;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiFunction;
import playmark.grader.sandbox.worker.WorkerSet;

/** Shares jobs among sets of workers, which stay the caller's to close. */
record WorkerPool(List<WorkerSet> all) {
    /** For a job that has nothing to run beside it. */
    WorkerSet first() {
        return all.get(0);
    }

    /** Does a job for each item, and gives the answers in the items' order. */
    <T, R> List<R> map(List<T> items, BiFunction<WorkerSet, T, R> job) {
        Queue<WorkerSet> idle = new ConcurrentLinkedQueue<>(all);
        ExecutorService threads = Executors.newFixedThreadPool(all.size());
        try {
            List<CompletableFuture<R>> answers = items.stream()
                    .map(item -> CompletableFuture.supplyAsync(() -> withOneOf(idle, item, job), threads))
                    .toList();
            return answers.stream().map(CompletableFuture::join).toList();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        } finally {
            threads.shutdownNow();
        }
    }

    private static <T, R> R withOneOf(Queue<WorkerSet> idle, T item, BiFunction<WorkerSet, T, R> job) {
        WorkerSet workers = idle.remove();
        try {
            return job.apply(workers, item);
        } finally {
            idle.add(workers);
        }
    }
}
