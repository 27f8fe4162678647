package playmark.grader.guard.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class PrintingTest {
    @AfterEach
    void restore() {
        Printing.discard();
        Printing.restart();
        Meter.begin(Long.MAX_VALUE);
    }

    private static void print() {
        Printing.out().print("a");
        Printing.out().println(1);
        Printing.err().printf("%s%n", "é");
        Printing.out().println((Object) "x".repeat(500));
    }

    private static int roundsWithin(long budget) {
        Printing.restart();
        Meter.begin(budget);
        int rounds = 0;
        try {
            while (true) {
                print();
                rounds++;
            }
        } catch (StopError stopped) {
            return rounds;
        }
    }

    @Test
    void linesAreKeptUpToTheCapAndTheRestCounted() {
        Printing.capture(3);
        print();
        print();

        assertThat(Printing.takeLines()).containsExactly("a1", "é", "x".repeat(200) + "...", "(and 3 more lines)");
        assertThat(Printing.takeLines()).isEmpty();
    }

    @Test
    void keepingCostsWhatDiscardingDoes() {
        int discarded = roundsWithin(1_000_000);
        Printing.capture(3);

        assertThat(roundsWithin(1_000_000)).isPositive().isEqualTo(discarded);
    }
}
