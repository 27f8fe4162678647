package playmark.grader.sandbox.rewrite.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class CapturedConsoleTest {
    @AfterEach
    void restore() {
        CapturedConsole.discard();
        CapturedConsole.restart();
        WorkMeter.begin(Long.MAX_VALUE);
    }

    private static void print() {
        CapturedConsole.out().print("a");
        CapturedConsole.out().println(1);
        CapturedConsole.err().printf("%s%n", "é");
        CapturedConsole.out().println((Object) "x".repeat(500));
    }

    private static int roundsWithin(long budget) {
        CapturedConsole.restart();
        WorkMeter.begin(budget);
        int rounds = 0;
        try {
            while (true) {
                print();
                rounds++;
            }
        } catch (StopStudentCodeError stopped) {
            return rounds;
        }
    }

    @Test
    void linesAreKeptUpToTheCapAndTheRestCounted() {
        CapturedConsole.capture(3);
        print();
        print();

        assertThat(CapturedConsole.takeLines())
                .containsExactly("a1", "é", "x".repeat(200) + "...", "(and 3 more lines)");
        assertThat(CapturedConsole.takeLines()).isEmpty();
    }

    @Test
    void keepingCostsWhatDiscardingDoes() {
        int discarded = roundsWithin(1_000_000);
        CapturedConsole.capture(3);

        assertThat(roundsWithin(1_000_000)).isPositive().isEqualTo(discarded);
    }
}
