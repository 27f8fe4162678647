package playmark.grader.base.dates;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.time.ZoneId;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.grader.base.read.FileLine;
import playmark.grader.course.policy.CoursePolicy;

class DateTimeReaderTest {
    private static final DateTimeReader PACIFIC = new DateTimeReader(Optional.of(ZoneId.of("America/Los_Angeles")));
    private static final FileLine PLACE = new FileLine("file", 7);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2026-03-07 23:59                               | 2026-03-08T07:59:00Z
            2026-03-08 23:59                               | 2026-03-09T06:59:00Z
            2026-03-08T23:59:30                            | 2026-03-09T06:59:30Z
            2026-03-08T23:59:30.987Z                       | 2026-03-08T23:59:30Z
            2026-03-08 23:59:00 -0500                      | 2026-03-09T04:59:00Z
            2026\u221203\u221208 23:59\u221203:30          | 2026-03-09T03:29:00Z
            2026-03-08T23:59+01:00[Europe/Berlin]          | 2026-03-08T22:59:00Z
            2026-03-08 23:59 Europe/Berlin                 | 2026-03-08T22:59:00Z
            2026-03-08 23:59 (UTC+1)                       | 2026-03-08T22:59:00Z
            2026-03-08 23:59 GMT+5:30                      | 2026-03-08T18:29:00Z
            the 8th of March 2026 @ 9:05 pm                | 2026-03-09T04:05:00Z
            2026-03-08 24:00                               | 2026-03-09T07:00:00Z
            2026/3/8 9:05                                  | 2026-03-08T16:05:00Z
            Sunday, 8 March 2026, 11:59 PM                 | 2026-03-09T06:59:00Z
            Mar 8th, 2026 at 11:59\u202Fp.m.               | 2026-03-09T06:59:00Z
            8-mar-2026 5pm                                 | 2026-03-09T00:00:00Z
            Sept. 1 2026 12:05 AM                          | 2026-09-01T07:05:00Z
            1 September 2026 12:05 PM                      | 2026-09-01T19:05:00Z
            3/15/2026 9:00                                 | 2026-03-15T16:00:00Z
            15.03.2026 09:00                               | 2026-03-15T16:00:00Z
            04/04/2026 09:00                               | 2026-04-04T16:00:00Z
            2026-11-01 01:30 PDT                           | 2026-11-01T08:30:00Z
            2026-11-01 01:30 PST                           | 2026-11-01T09:30:00Z
            """)
    void aDateMeansOneMoment(String written, Instant moment) {
        boolean hasSeconds = written.matches(".*:[0-9]{2}:[0-9]{2}.*");
        assertThat(PACIFIC.deadline(written, PLACE)).isEqualTo(moment.plusSeconds(hasSeconds ? 0 : 59));
        assertThat(PACIFIC.submitted(written, PLACE)).isEqualTo(moment);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            03/04/2026                    | is ambiguous: it may be 2026-03-04 or 2026-04-03
            3/15/26 9:00                  | is not a date; write it like 2026-03-08 23:59, with a year of four digits
            March 8 11:59 PM              | is not a date; write it like 2026-03-08 23:59, with a year of four digits
            2026-02-29 10:00              | does not exist: check its day, month and weekday
            2026-15-03                    | does not exist: check its day, month and weekday
            2026-03-08 24:01              | does not exist: there is no such time of day
            2026-03-08 13:00 PM           | does not exist: there is no such time of day
            2026-03-08 02:30              | does not exist in America/Los_Angeles: a daylight-saving change skips
            2026-11-01 01:30              | happens twice in America/Los_Angeles
            Monday, 8 March 2026, 1:00 PM | does not exist: check its day, month and weekday
            2026-03-08 23:59 PST          | ends in 'PST'
            2026-03-08 23:59 CST          | ends in 'CST'
            2026-03-08 23                 | is not a date
            2026-03-08 23.59              | is not a date
            46089.99931                   | is not a date
            next Friday                   | is not a date
            """)
    void aDateThatIsUnclearOrImpossibleIsRefused(String written, String cause) {
        assertThatThrownBy(() -> PACIFIC.deadline(written, PLACE))
                .hasMessageStartingWith("file:7: '" + written + "' " + cause);
    }

    @Test
    void aDayAloneIsADeadlineButNoTimeOfSubmission() {
        assertThat(PACIFIC.deadline("March 8, 2026", PLACE)).isEqualTo("2026-03-09T06:59:59Z");
        assertThatThrownBy(() -> PACIFIC.submitted("2026-03-08", PLACE)).hasMessageContaining("has no time of day");
    }

    @Test
    void withNoZoneADateNeedsAnOffset() {
        assertThat(CoursePolicy.EMPTY.deadlineOf("2026-03-08 23:59 +02:00", PLACE))
                .isEqualTo("2026-03-08T21:59:59Z");
        assertThatThrownBy(() -> CoursePolicy.EMPTY.deadlineOf("2026-03-08 23:59", PLACE))
                .hasMessageStartingWith("file:7: '2026-03-08 23:59' has no time zone; set timeZone");
    }
}
