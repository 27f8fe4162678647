package playmark.grader.base.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import playmark.grader.assignment.AssignmentReader;
import playmark.grader.assignment.scenario.LevelFolderReader;
import playmark.grader.assignment.scenario.ScenarioReader;
import playmark.grader.base.dates.DateTimeReader;
import playmark.grader.course.gradebook.MoodleWorksheet;
import playmark.grader.course.policy.CoursePolicy;
import playmark.grader.feedback.report.ResultJsonFile;
import playmark.grader.fixtures.BugBlastFixtures;
import playmark.grader.fixtures.Packing;
import playmark.grader.fixtures.SmallAssignment;

class SavedFilesTest {
    @TempDir
    Path temp;

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "GRADESCOPE_RUN")
    void lineEndingsAndEncodingsChangeNothing(Sample sample) {
        String text = sample.text();
        Object expected = sample.read(temp, text);

        for (Object saved : List.of(
                text.replace("\n", "\r\n"),
                text.replace('\n', '\r'),
                "\uFEFF" + text + "\n\n",
                text.getBytes(StandardCharsets.UTF_16),
                text.getBytes(Charset.forName("windows-1252")))) {
            assertThat(sample.read(temp, saved)).isEqualTo(expected);
        }
    }

    @Test
    void yamlCopiedFromAWebPageMayHaveNoBreakSpaces() {
        String text = Sample.POLICY.text();

        assertThat(Sample.POLICY.read(temp, text.replace(' ', '\u00A0'))).isEqualTo(Sample.POLICY.read(temp, text));
    }

    @Test
    void anAssignmentsGameMayBeInAnyLetterCase() {
        Path file = SmallAssignment.writeTo(temp).resolve("assignment.yaml");
        Packing.file(file, TextFileReader.read(file).replace("game: bug-blast", "game: Bug-Blast"));

        assertThat(AssignmentReader.read(file).game().id()).isEqualTo("bug-blast");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Saturday, 14 March 2026, 10:05 PM | 2026-03-14T22:05:00Z
            2026-03-14 22:05:00               | 2026-03-14T22:05:00Z
            3/14/2026 10:05 pm                | 2026-03-14T22:05:00Z
            14.03.2026 22:05                  | 2026-03-14T22:05:00Z
            14-Mar-2026 22:05                 | 2026-03-14T22:05:00Z
            3/4/2026 22:05                    |
            14 March 2026                     |
            2026-03-14 22:05 +01:00           | 2026-03-14T21:05:00Z
            """)
    void aWorksheetsTimeIsReadInAnySpellingThatLeavesNoDoubt(String written, Instant expected) {
        String text = Sample.WORKSHEET.text().replace("Saturday, 14 March 2026, 10:05 PM", written);

        MoodleWorksheet worksheet = MoodleWorksheet.read(Packing.file(temp.resolve("a.csv"), text));

        assertThat(new DateTimeReader(Optional.of(ZoneOffset.UTC))
                        .ifReadable(worksheet.listed().get(0).submitted()))
                .isEqualTo(Optional.ofNullable(expected));
    }

    @Test
    void aVeryLongReasonOverflowsNoStack() {
        String reason = "1" + ".1".repeat(50_000) + " and so on";

        var policy = (CoursePolicy) Sample.EXTENSIONS.read(temp, "student,days,reason\n3141,2," + reason);

        assertThat(policy.extensions().get(0).reason()).isEqualTo(reason);
    }

    @Test
    void aRosterWithNobodyOnItIsWarnedOf() {
        var policy = (CoursePolicy) Sample.ROSTER.read(temp, "name,id,email\n");

        assertThat(policy.warnings()).singleElement().asString().contains("roster.csv:1: the roster lists nobody");
    }

    /** It takes no room on disk, and is too large for an array, so a reader that reads it whole fails. */
    private static Path huge(Path file) throws IOException {
        Files.createDirectories(file.getParent());
        try (var out = Files.newByteChannel(
                file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE, StandardOpenOption.SPARSE)) {
            out.position(3L << 30).write(ByteBuffer.allocate(1));
        }
        return file;
    }

    private static void assertTooLarge(Path file, int megabytes, Runnable reading) {
        assertThatThrownBy(reading::run)
                .isInstanceOf(InputException.class)
                .hasMessageEndingWith(file.getFileName() + ": is larger than the limit of " + megabytes + " MB");
    }

    @ParameterizedTest
    @CsvSource({
        "POLICY, 1",
        "ROSTER, 16",
        "GROUPS, 16",
        "TIMESTAMPS, 16",
        "EXTENSIONS, 16",
        "ADJUSTMENTS, 16",
        "PATCHES, 16",
        "MARKS, 16",
        "SLIP_DAYS, 16",
        "COMMITS, 16",
        "MARKER_FILE, 64",
        "WORKSHEET, 16",
        "GRADESCOPE_RUN, 64"
    })
    void aHugeFileOfAClassIsRefusedUnread(Sample sample, int megabytes) throws IOException {
        Path file = huge(sample.placeIn(temp));

        assertTooLarge(file, megabytes, () -> sample.read(file));
    }

    @Test
    void aHugeFileOfAnyOtherKindIsRefusedUnread() throws IOException {
        Path file = huge(temp.resolve("level00.dat"));
        var defaults = BugBlastFixtures.SUITE.assignment().defaults();

        assertTooLarge(file, 1, () -> LevelFolderReader.read(temp, defaults.game()));
        assertTooLarge(file, 1, () -> new ScenarioReader(defaults).read(file, "a"));
        assertTooLarge(file, 1, () -> AssignmentReader.read(file));
        assertTooLarge(file, 64, () -> ResultJsonFile.read(file));
        assertTooLarge(file, 64, () -> FileTreeReader.read(temp, any -> true));
    }

    @Test
    void anEndlessLineInGradescopesMetadataIsWarnedOf() throws IOException {
        Path file = huge(Sample.GRADESCOPE_EXPORT.placeIn(temp));

        assertThat(Sample.GRADESCOPE_EXPORT.read(file).toString()).contains("a line is longer than the limit of 16 MB");
    }

    @Test
    void aFileMayBeExactlyAsLargeAsItsLimit() {
        String text = "a".repeat(TextFileReader.LIMIT);
        Path file = Packing.file(temp.resolve("a.txt"), text);

        assertThat(TextFileReader.read(file)).isEqualTo(text);
        assertTooLarge(Packing.file(file, text + "a"), 1, () -> TextFileReader.read(file));
    }
}
