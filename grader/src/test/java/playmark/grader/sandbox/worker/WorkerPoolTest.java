package playmark.grader.sandbox.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WorkerPoolTest {
    private static final List<Integer> ITEMS = IntStream.range(0, 200).boxed().toList();

    private static final class Notebook implements WorkerPool.Member {
        final List<Integer> taken = new ArrayList<>();
        boolean closed;

        String take(int item) {
            taken.add(item);
            return "item " + item;
        }

        @Override
        public void close() {
            closed = true;
        }
    }

    @Test
    void eachItemIsTakenOnceAndAnsweredInItsPlace() {
        WorkerPool<Notebook> pool = WorkerPool.of(4, Notebook::new);

        assertThat(pool.map(ITEMS, Notebook::take))
                .isEqualTo(ITEMS.stream().map(item -> "item " + item).toList());
        assertThat(pool.members().stream().flatMap(member -> member.taken.stream()))
                .containsExactlyInAnyOrderElementsOf(ITEMS);
    }

    @Test
    void nothingBeginsAfterAFailure() {
        WorkerPool<Notebook> pool = WorkerPool.of(1, Notebook::new);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> pool.map(ITEMS, (member, item) -> {
                    if (item == 2) {
                        throw new IllegalArgumentException();
                    }
                    return member.take(item);
                }));
        assertThat(pool.first().taken).containsExactly(0, 1);
    }

    @Test
    void closingThePoolClosesEveryMember() {
        WorkerPool<Notebook> pool = WorkerPool.of(3, Notebook::new);

        pool.close();

        assertThat(pool.members()).hasSize(3).allMatch(member -> member.closed);
    }
}
