package playmark.grader.base.read;

import static playmark.grader.fixtures.BugBlastFixtures.CHECKOUT;

import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import java.util.function.Function;
import playmark.grader.authoring.platform.GradescopeLatenessReader;
import playmark.grader.course.export.ClassExport;
import playmark.grader.course.gradebook.MoodleWorksheet;
import playmark.grader.course.marks.MarkerFile;
import playmark.grader.course.policy.CoursePolicy;
import playmark.grader.fixtures.Packing;
import playmark.grader.grading.lateness.LatePenaltyRule;

/** A valid file of each kind that staff hand in with a class, and its reader. */
enum Sample {
    POLICY("policy.yaml"),
    ROSTER("roster.csv"),
    CANVAS_GRADEBOOK("canvas.csv", "roster.csv", Sample::policy),
    GROUPS("groups.csv"),
    TIMESTAMPS("timestamps.csv"),
    EXTENSIONS("extensions.csv"),
    ADJUSTMENTS("adjustments.csv"),
    PATCHES("patches.csv"),
    MARKS("marks.csv"),
    SLIP_DAYS("slip-days.csv"),
    COMMITS("commits.csv"),
    BLACKBOARD_GRADEBOOK("blackboard.csv", "roster.csv", Sample::policy),
    BRIGHTSPACE_GRADEBOOK("brightspace.csv", "roster.csv", Sample::policy),
    MARKER_FILE("marker.jsonl", "marker.jsonl", MarkerFile::read),
    WORKSHEET(
            "worksheet.csv", "worksheet.csv", file -> MoodleWorksheet.read(file).listed()),
    GRADESCOPE_EXPORT("submission_metadata.yml", "submission_metadata.yml", Sample::export),
    GRADESCOPE_RUN(
            "submission_metadata.json",
            "submission_metadata.json",
            file -> GradescopeLatenessReader.daysLate(file, LatePenaltyRule.NONE, ZoneOffset.UTC));

    private final String text;
    private final String fileName;

    @SuppressWarnings("ImmutableEnumChecker") // Each is a function with no state.
    private final Function<Path, Object> reader;

    Sample(String resource) {
        this(resource, resource, Sample::policy);
    }

    Sample(String resource, String fileName, Function<Path, Object> reader) {
        this.text = TextFileReader.read(
                CHECKOUT.resolve("grader/src/test/resources/playmark/grader/base/read/" + resource));
        this.fileName = fileName;
        this.reader = reader;
    }

    String text() {
        return text;
    }

    /** Makes this kind a folder of its own, with what the sample refers to, and gives the place of the file. */
    Path placeIn(Path parent) {
        Path folder = parent.resolve(name());
        if (!folder.toFile().exists()) {
            List<String> others = this == PATCHES
                    ? List.of("fixed/a", "fixed/b")
                    : this == GRADESCOPE_EXPORT ? List.of("submission_501/A.java", "submission_502/A.java") : List.of();
            others.forEach(other -> Packing.file(folder.resolve(other), "class A {}"));
            if (fileName.endsWith(".csv")) {
                Packing.file(folder.resolve("policy.yaml"), "timeZone: America/Los_Angeles\n");
            }
        }
        return folder.resolve(fileName);
    }

    Object read(Path file) {
        return reader.apply(file);
    }

    /** What the reader makes of a text or of bytes. */
    Object read(Path parent, Object content) {
        return read(Packing.file(placeIn(parent), content));
    }

    private static Object policy(Path file) {
        return CoursePolicy.read(file.getParent());
    }

    private static Object export(Path file) {
        try (ClassExport export = ClassExport.open(file.getParent())) {
            return List.of(export.handins(), export.warnings());
        }
    }
}
