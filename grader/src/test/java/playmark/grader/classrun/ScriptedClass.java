package playmark.grader.classrun;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import playmark.grader.assignment.AssignmentReader;
import playmark.grader.assignment.Suite;
import playmark.grader.award.Flag;
import playmark.grader.feedback.Explained;
import playmark.grader.feedback.Feedback;
import playmark.grader.fixtures.Packing;
import playmark.grader.fixtures.SmallAssignment;
import playmark.grader.gradebook.Uploads;
import playmark.grader.gradebook.Worksheet;
import playmark.grader.grading.Evidence;
import playmark.grader.grading.Selection;
import playmark.grader.intake.Export;
import playmark.grader.intake.Submission;
import playmark.grader.policy.Policy;
import playmark.grader.result.Check;
import playmark.grader.result.Result;
import playmark.grader.table.Table;

/**
 * A results folder for the small assignment, whose class runs start no worker: a submission passes the checks that its
 * one source file names. Walking is worth 6 points, and the status line 4.
 */
final class ScriptedClass {
    static final String RIGHT = "class World {} // player/walk status/line";
    static final String WALKS = "class World {} // player/walk";
    static final String BROKEN = "class World { // broken";
    static final String LATE_RULE = "timeZone: UTC\ndeadline: 2026-03-08 23:59\nlate: {percentPerDay: 10}\n";

    private final Path root;
    private final Suite suite;
    private int exports;

    /** A check that everybody fails, as after a change to its scenario. */
    String failedByAll = "";

    String canvasColumn;
    Worksheet worksheet;
    Summary summary;

    ScriptedClass(Path root) {
        this.root = root;
        suite = Suite.read(AssignmentReader.read(
                SmallAssignment.writeTo(root.resolve("course")).resolve("assignment.yaml")));
    }

    Path out(String file) {
        return root.resolve("results").resolve(file);
    }

    ScriptedClass policy(String file, String text) {
        Packing.file(out("policy/" + file), text);
        return this;
    }

    /** Students A, B and so on, with ids from 101. */
    ScriptedClass roster(int size) {
        return policy(
                "roster.csv",
                IntStream.range(0, size)
                        .mapToObj(i ->
                                "Student " + (char) ('A' + i) + "," + (101 + i) + "," + (101 + i) + "@example.edu\n")
                        .collect(Collectors.joining("", "name,id,email\n", "")));
    }

    ScriptedClass worksheet(String text) {
        worksheet = Worksheet.read(Packing.file(root.resolve("Grades.csv"), text));
        return this;
    }

    /** Grades an export of files, given as names and texts in turn. */
    ScriptedClass grade(String... files) {
        Path folder = root.resolve("export-" + exports++);
        for (int i = 0; i < files.length; i += 2) {
            Packing.file(folder.resolve(files[i]), files[i + 1]);
        }
        Policy policy = Policy.read(out("policy"));
        try (Export export = Export.open(folder)) {
            var uploads = new Uploads(canvasColumn, worksheet, policy.canvasColumns());
            summary = new ClassRun(suite, export, policy, uploads, out("")).run(1, () -> {}, ByComment::new);
        }
        return this;
    }

    /** The rows of the upload, as grades by id. */
    Map<String, String> uploaded() {
        Map<String, String> grades = new TreeMap<>();
        for (String file : List.of("canvas.csv", "moodle.csv")) {
            if (Files.exists(out(file))) {
                Table table = Table.read(out(file), "ID", "Identifier");
                int grade = table.find("Grade").orElse(table.width() - 1);
                table.rows()
                        .forEach(row -> grades.put(
                                row.cell(table.column("ID", "Identifier")).replace("Participant ", ""),
                                row.cell(grade)));
            }
        }
        grades.remove("");
        return grades;
    }

    /** The same, as {@code 101=10 102=6}. */
    String upload() {
        return uploaded().entrySet().stream().map(String::valueOf).collect(Collectors.joining(" "));
    }

    /** A student's cells in the gradebook, joined by commas. */
    String cells(String name, String... columns) {
        Table table = Table.read(out("gradebook.csv"), "id");
        return table.rows().stream()
                .filter(row -> row.cell(table.column("name")).equals(name))
                .flatMap(row -> Stream.of(columns).map(column -> row.cell(table.column(column))))
                .collect(Collectors.joining(","));
    }

    String flagged(Flag.Kind kind) {
        return String.join("\n", summary.results().flagged().getOrDefault(kind, List.of()));
    }

    String advice() {
        return String.join("\n", summary.advice());
    }

    private final class ByComment implements SubmissionExaminer {
        @Override
        public Examined examine(Submission submission, Evidence evidence) {
            String source = submission.main().values().toString();
            if (source.contains("crashes the grader")) {
                return explained(graderError(new IllegalStateException()));
            }
            List<Check> checks = Selection.ALL.checksOf(suite).stream()
                    .map(check ->
                            source.contains(check.id()) && !check.id().equals(failedByAll) ? check.passed() : check)
                    .toList();
            Result.Status status = source.contains("broken") ? Result.Status.UNGRADABLE : Result.Status.GRADED;
            return explained(new Result("Small", status, "", List.of(), checks));
        }

        private Examined explained(Result result) {
            Feedback bare = Feedback.of(result, suite.revision());
            return new Examined(new Explained(bare, bare), true);
        }

        @Override
        public Result graderError(Throwable ours) {
            return new Result("Small", Result.Status.GRADER_ERROR, ours.toString(), List.of(), List.of());
        }
    }
}
