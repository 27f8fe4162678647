package playmark.grader.grading.lateness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LatePenaltyRuleTest {
    @ParameterizedTest
    @CsvSource({
        "-PT50H, 0, 80.05",
        "PT0S, 0, 80.05",
        "PT1H, 0, 80.05",
        "PT1H0.000001S, 1, 72.05",
        "PT24H, 1, 72.05",
        "PT24H1S, 2, 64.04",
        "P30D, 30, 0"
    })
    void startedDaysCountFromTheDeadlineOnceTheGraceIsExceeded(Duration late, long days, double score) {
        var policy = new LatePenaltyRule(Duration.ofHours(1), 10);
        assertThat(policy.daysLate(Instant.EPOCH.atZone(ZoneOffset.UTC), Instant.EPOCH.plus(late)))
                .isEqualTo(days);
        assertThat(policy.scoreAfter(80.05, days)).isEqualTo(score);
    }

    @ParameterizedTest
    @CsvSource({"-PT1M, 0", "PT0S, -1", "PT0S, 101", "PT0S, NaN"})
    void anImpossiblePolicyIsRefused(Duration grace, double percent) {
        assertThatIllegalArgumentException().isThrownBy(() -> new LatePenaltyRule(grace, percent));
    }
}
