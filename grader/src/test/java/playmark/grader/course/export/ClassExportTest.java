package playmark.grader.course.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static playmark.grader.course.export.OpenedExport.work;
import static playmark.grader.course.export.OpenedExport.world;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import playmark.grader.base.read.InputException;
import playmark.grader.fixtures.Exports;
import playmark.grader.fixtures.Exports.Work;
import playmark.grader.fixtures.Packing;
import playmark.grader.grading.intake.SubmissionReader;
import playmark.grader.grading.intake.SubmissionSources;
import playmark.grader.grading.intake.SubmittedFile;

class ClassExportTest {
    @TempDir
    Path temp;

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "GIT")
    void aZipATarballAndAnUnpackedFolderAreReadAlike(LmsKind lms) {
        List<Work> works = List.of(
                new Work("Student A", 3143, work("a")),
                new Work("Student B", 3144, Map.of("x/World.java", world("b"))));
        var time = LocalDateTime.parse("2026-03-01T10:00");
        Map<String, Object> files = new HashMap<>(
                switch (lms) {
                    case CANVAS -> Exports.canvas(works);
                    case MOODLE -> Exports.moodle(works);
                    case GRADESCOPE -> Exports.gradescope(works);
                    case BLACKBOARD ->
                        Exports.blackboard(works.stream()
                                .map(work -> new Exports.Attempt(work, String.valueOf(work.id()), time))
                                .toList());
                    case BRIGHTSPACE ->
                        Exports.brightspace(works.stream()
                                .map(work -> new Exports.Attempt(
                                        new Work(work.name(), work.id() - 7000, work.files()), "", time))
                                .toList());
                    case GIT, NONE -> Map.of("3143/World.java", world("a"), "3144.zip", Packing.zip(work("b")));
                });
        files.putAll(Map.of("notes.txt", "", ".DS_Store", "", "__MACOSX/._notes.txt", ""));
        OpenedExport zip = OpenedExport.zip(temp, files);
        assertThat(zip.lms()).isEqualTo(lms);
        assertThat(zip.handins()).containsOnlyKeys("3143", "3144");
        assertThat(zip.main("3143")).isEqualTo(work("a"));
        assertThat(zip.main("3144")).isEqualTo(work("b"));
        assertThat(zip.strays()).containsExactly("notes.txt");
        assertThat(OpenedExport.of(Packing.folder(temp.resolve("unpacked"), files)))
                .isEqualTo(zip);
        assertThat(OpenedExport.of(Packing.file(temp.resolve("class.tgz"), Packing.tarGz(files))))
                .isEqualTo(zip);
    }

    @Test
    void aPlainClassMayMixFoldersZipsAndTarballsInsideAWrapper() {
        OpenedExport export = OpenedExport.zip(
                temp,
                Map.of(
                        "project3/a/src/World.java", world("a"),
                        "project3/b.zip", Packing.zip(work("b")),
                        "project3/c.tar.gz", Packing.tarGz(work("c")),
                        "project3/d.rar", "Rar!"));
        assertThat(export.handins()).containsOnlyKeys("a", "b", "c", "d");
        Stream.of("a", "b", "c").forEach(id -> assertThat(export.main(id)).isEqualTo(work(id)));
        assertThat(export.submissions().get("d").refusal()).contains("Hand in a zip");
    }

    @Test
    void aLooseSourceFileBesideStudentsFoldersIsAStray() {
        OpenedExport export = OpenedExport.zip(
                temp, Map.of("a/World.java", world("a"), "b/World.java", world("b"), "World.java", ""));
        assertThat(export.handins()).containsOnlyKeys("a", "b");
        assertThat(export.strays()).containsExactly("World.java");
    }

    @Test
    void everyFileOfAFolderThatIsNobodysIsListed() {
        Map<String, Object> files =
                Exports.moodle(List.of(new Work("Student A", 71, work("a")), new Work("Student B", 72, work("b"))));
        files.putAll(Map.of("by email/World.java", "", "by email/more/Player.java", "", "../Outside.java", ""));
        assertThat(OpenedExport.zip(temp, files).strays())
                .containsExactly("../Outside.java", "by email/World.java", "by email/more/Player.java");
    }

    @Test
    void idsCanNameFoldersOnAnySystemAndNeverClash() {
        OpenedExport export = OpenedExport.zip(
                temp,
                Map.of(
                        "A/World.java", world("upper"),
                        "a/World.java", world("lower"),
                        "con/World.java", world("device"),
                        "who?/World.java", world("mark")));
        assertThat(export.handins()).containsOnlyKeys("A", "a~2", "_con", "who_");
        assertThat(export.main("a~2")).isEqualTo(work("lower"));
        assertThat(export.warnings()).hasSize(1);
    }

    static Stream<Arguments> refusals() throws IOException {
        byte[] nested = Packing.zip(work("deep"));
        for (int i = 0; i < 4; i++) {
            nested = Packing.zip(Map.of("again.zip", nested));
        }
        byte[] zeros = Packing.tarGz(Map.of("zeros", new byte[8 << 20]));
        return Stream.of(
                Arguments.of("larger than 1 MB", Packing.zip(Map.of("Huge.java", new byte[2 << 20]))),
                Arguments.of("more than 5 MB of Java", many(6, ".java", " ".repeat(1 << 20))),
                Arguments.of("more than 1,000 Java files", many(1_001, ".java", "")),
                Arguments.of("more than 10,000 files", many(10_001, ".txt", "")),
                Arguments.of("more than 200 MB", many(26, ".tgz", zeros)),
                Arguments.of("nested more than 4 deep", nested),
                Arguments.of("more than 4,096 characters", Packing.zip(Map.of("a/".repeat(2_100) + "A.java", ""))),
                Arguments.of("path that leaves", Packing.zip(Map.of("../b/World.java", world("forged")))),
                Arguments.of("path that leaves", Packing.zip(Map.of("/b/World.java", world("forged")))),
                Arguments.of("left out: a.zip/World.java", zipWithLink("../b/World.java")),
                Arguments.of("left out: a.zip/World.java", tarWithLink(TarConstants.LF_SYMLINK, "/b/World.java")),
                Arguments.of("left out: a.zip/World.java", tarWithLink(TarConstants.LF_LINK, "../b/World.java")),
                Arguments.of("damaged", Arrays.copyOf(Packing.zip(work("cut")), 60)),
                Arguments.of("password", locked(Packing.zip(work("locked")))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("refusals")
    void aSubmissionPastALimitIsRefusedAlone(String why, byte[] archive) {
        OpenedExport export = OpenedExport.zip(temp, Map.of("a.zip", archive, "b/World.java", world("b")));
        assertThat(export.submissions().get("a").refusal()).contains(why);
        assertThat(export.main("b")).isEqualTo(work("b"));
    }

    @Test
    void aLimitStopsTheReadingAtOnce() {
        int[] listed = {0};
        SubmissionSources endless = SubmissionReader.read("endless", receiver -> {
            while (listed[0] < 1_000_000) {
                receiver.accept(new SubmittedFile("file" + ++listed[0], null, 0, () -> {
                    throw new AssertionError("a file that is no source was opened");
                }));
            }
        });
        assertThat(endless.refusal()).contains("10,000 files");
        assertThat(listed[0]).isEqualTo(10_001);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Only an administrator may make a link")
    void aPathOrLinkIntoAnotherStudentsFolderRefusesOnlyItsOwner() throws IOException {
        OpenedExport zip =
                OpenedExport.zip(temp, Map.of("a/../b/World.java", world("forged"), "b/World.java", world("b")));
        assertThat(zip.submissions().get("a").refusal()).contains("path that leaves");
        assertThat(zip.main("b")).isEqualTo(work("b"));

        Path folder = Packing.folder(temp.resolve("class"), Map.of("a/notes.txt", "", "b/World.java", world("b")));
        Files.createSymbolicLink(folder.resolve("a/World.java"), Path.of("../b/World.java"));
        assertThat(OpenedExport.of(folder).submissions().get("a").refusal())
                .endsWith("only notes.txt. Links are not followed, so these were left out: World.java.");
    }

    @Test
    void aFaultInTheClassesOwnZipIsNoStudentsRefusal() {
        byte[] whole = Packing.zip(Map.of("a/World.java", world("a"), "b/World.java", world("b")));
        assertThatThrownBy(() -> OpenedExport.of(Packing.file(temp.resolve("cut.zip"), Arrays.copyOf(whole, 100))))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("damaged or incomplete");
        assertThatThrownBy(() -> OpenedExport.of(Packing.file(temp.resolve("locked.zip"), locked(whole))))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("password");
    }

    @Test
    void whatIsNoClassIsTurnedAwayWithAdvice() {
        assertThatThrownBy(() -> OpenedExport.zip(temp, Map.of("pom.xml", "", "src/World.java", world("a"))))
                .hasMessageContaining("is one submission, not a class");
        assertThatThrownBy(() -> OpenedExport.zip(temp, Map.of("World.java", "", "a/Wall.java", "", "b/Exit.java", "")))
                .hasMessageContaining("is one submission, not a class");
        assertThatThrownBy(() -> OpenedExport.zip(temp, Map.of("notes.txt", "")))
                .hasMessageContaining("no submissions");
        assertThatThrownBy(() -> OpenedExport.of(Packing.file(temp.resolve("grades.csv"), "a,b")))
                .hasMessageContaining("is not a folder, a zip or a tarball");
    }

    @Test
    void severalThreadsReadOneZipAtOnce() {
        Map<String, String> files = new HashMap<>();
        IntStream.range(0, 200).forEach(i -> files.put("s" + i + "/World.java", world("s" + i)));
        try (ClassExport export = ClassExport.open(Packing.file(temp.resolve("class.zip"), Packing.zip(files)))) {
            assertThat(export.handins().parallelStream()
                            .filter(handin -> export.read(handin).main().equals(work(handin.id())))
                            .count())
                    .isEqualTo(200);
        }
    }

    private static byte[] many(int count, String ending, Object content) {
        return Packing.zip(IntStream.range(0, count).boxed().collect(Collectors.toMap(i -> i + ending, i -> content)));
    }

    /** Marks every entry in a zip's index as encrypted. */
    private static byte[] locked(byte[] zip) {
        byte[] locked = zip.clone();
        String text = new String(zip, StandardCharsets.ISO_8859_1);
        for (int at = text.indexOf("PK\1\2"); at >= 0; at = text.indexOf("PK\1\2", at + 1)) {
            locked[at + 8] |= 1;
        }
        return locked;
    }

    private static byte[] zipWithLink(String target) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipArchiveOutputStream(bytes)) {
            var link = new ZipArchiveEntry("World.java");
            link.setUnixMode(UnixStat.LINK_FLAG | UnixStat.DEFAULT_LINK_PERM);
            zip.putArchiveEntry(link);
            zip.write(target.getBytes(StandardCharsets.UTF_8));
            zip.closeArchiveEntry();
        }
        return bytes.toByteArray();
    }

    private static byte[] tarWithLink(byte kind, String target) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var tar = new TarArchiveOutputStream(bytes)) {
            var link = new TarArchiveEntry("World.java", kind);
            link.setLinkName(target);
            tar.putArchiveEntry(link);
            tar.closeArchiveEntry();
        }
        return bytes.toByteArray();
    }
}
