package playmark.grader.sandbox.worker;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Shares items among jobs that run at once. Each job has workers of its own, and takes the next item when free. */
public record WorkerPool<W extends WorkerPool.Member>(List<W> members) implements AutoCloseable {

    /** What one job works with: a {@link WorkerSet}, or something that holds one. */
    public interface Member extends AutoCloseable {
        @Override
        void close();
    }

    public static <W extends Member> WorkerPool<W> of(int jobs, Supplier<W> member) {
        return new WorkerPool<>(Stream.generate(member).limit(jobs).toList());
    }

    /** For a task that has nothing to run beside it. */
    public W first() {
        return members.get(0);
    }

    /** Gives the answers in the items' order. Once a task has thrown no other begins, and those begun are awaited. */
    public <T, R> List<R> map(List<T> items, BiFunction<W, T, R> task) {
        var answers = new AtomicReferenceArray<R>(items.size());
        var next = new AtomicInteger();
        runAll(members.stream()
                .<Callable<W>>map(member -> () -> {
                    try {
                        for (int i = next.getAndIncrement(); i < items.size(); i = next.getAndIncrement()) {
                            answers.set(i, task.apply(member, items.get(i)));
                        }
                        return member;
                    } finally {
                        next.set(items.size());
                    }
                })
                .toList());
        return IntStream.range(0, items.size()).mapToObj(answers::get).toList();
    }

    private void runAll(List<Callable<W>> jobs) {
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            for (Future<W> job : threads.invokeAll(jobs)) {
                job.get();
            }
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("the run was interrupted", e);
        } finally {
            threads.shutdown();
        }
    }

    @Override
    public void close() {
        members.forEach(Member::close);
    }
}
