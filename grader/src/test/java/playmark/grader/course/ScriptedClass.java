package playmark.grader.course;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import playmark.grader.assignment.AssignmentReader;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.csv.CsvTable;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.result.FailureCause;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.course.copies.JplagRun;
import playmark.grader.course.export.ClassExport;
import playmark.grader.course.finalgrade.GradeFlag;
import playmark.grader.course.gradebook.LmsUploadOptions;
import playmark.grader.course.gradebook.MoodleWorksheet;
import playmark.grader.course.policy.CoursePolicy;
import playmark.grader.feedback.ExplainedCause;
import playmark.grader.feedback.ExplainedFailure;
import playmark.grader.feedback.ExplainedResult;
import playmark.grader.feedback.ExplainedResultViews;
import playmark.grader.fixtures.Packing;
import playmark.grader.fixtures.SmallAssignment;
import playmark.grader.grading.CheckSelection;
import playmark.grader.grading.WorkerAnswerCache;
import playmark.grader.grading.intake.SubmissionSources;
import playmark.grader.grading.judge.FailureSubject;

/**
 * A results folder for the small assignment, whose class runs start no worker: a submission passes the checks that its
 * one source file names. Walking is worth 6 points, and the status line 4.
 */
public final class ScriptedClass {
    public static final String RIGHT = "class World {} // player/walk status/line";
    public static final String WALKS = "class World {} // player/walk";
    /** As {@link #WALKS}, but the status line fails, and a search finds out why. */
    public static final String BUGGY = "class World {} // player/walk buggy";

    public static final String EDIT = "int mended;";
    public static final String BROKEN = "class World { // broken";
    public static final String LATE_RULE = "timeZone: UTC\ndeadline: 2026-03-08 23:59\nlate: {percentPerDay: 10}\n";

    private final Path root;
    private ScenarioSuite suite;
    private int exports;

    /** A check that everybody fails, as after a change to its scenario. */
    String failedByAll = "";

    String canvasColumn;
    MoodleWorksheet worksheet;
    Path jplag;
    ClassRunSummary summary;
    List<String> searchTroubles;

    /** Is run when the grades are written. */
    Runnable beforeSearch = () -> {};

    /** Is given what each search found. */
    UnaryOperator<ExplainedResult> afterSearch = found -> found;

    public ScriptedClass(Path root) {
        this.root = root;
        suite = ScenarioSuite.read(AssignmentReader.read(
                SmallAssignment.writeTo(root.resolve("course")).resolve("assignment.yaml")));
    }

    /** Adds lines to the assignment's file. */
    public ScriptedClass assignment(String lines) throws IOException {
        Path file = root.resolve("course/assignment.yaml");
        Files.writeString(file, Files.readString(file) + lines);
        suite = ScenarioSuite.read(AssignmentReader.read(file));
        return this;
    }

    public Path out(String file) {
        return root.resolve("results").resolve(file);
    }

    public ScriptedClass policy(String file, String text) {
        Packing.file(out("policy/" + file), text);
        return this;
    }

    /** Students A, B and so on, with ids from 101. */
    public ScriptedClass roster(int size) {
        return policy(
                "roster.csv",
                IntStream.range(0, size)
                        .mapToObj(i ->
                                "Student " + (char) ('A' + i) + "," + (101 + i) + "," + (101 + i) + "@example.edu\n")
                        .collect(Collectors.joining("", "name,id,email\n", "")));
    }

    public ScriptedClass worksheet(String text) {
        worksheet = MoodleWorksheet.read(Packing.file(root.resolve("Grades.csv"), text));
        return this;
    }

    /** Grades an export of files, given as names and texts in turn. */
    public ScriptedClass grade(String... files) {
        Path folder = root.resolve("export-" + exports++);
        for (int i = 0; i < files.length; i += 2) {
            Packing.file(folder.resolve(files[i]), files[i + 1]);
        }
        return grade(folder);
    }

    public ScriptedClass grade(Map<String, ?> export) {
        return grade(Packing.folder(root.resolve("export-" + exports++), export));
    }

    public ScriptedClass grade(Path folder) {
        CoursePolicy policy = CoursePolicy.read(out("policy"));
        try (ClassExport export = ClassExport.open(folder, policy.exportHints())) {
            var uploads = new LmsUploadOptions(canvasColumn, worksheet, policy.lmsColumns());
            var run = new ClassRun(suite, export, policy, uploads, out(""));
            if (jplag != null) {
                run.alsoRun(new JplagRun(jplag));
            }
            summary = run.run(1, () -> {}, this::search, ByComment::new);
        }
        return this;
    }

    private ClassRunSummary search(ClassRunSummary graded, PendingSearch search) {
        beforeSearch.run();
        searchTroubles = search.size() == 0 ? List.of() : search.run(() -> {});
        return graded;
    }

    /** The rows of the upload, as grades by id. */
    Map<String, String> uploaded() {
        Map<String, String> grades = new TreeMap<>();
        for (String file : List.of("canvas.csv", "moodle.csv")) {
            if (Files.exists(out(file))) {
                CsvTable table = CsvTable.read(out(file), "ID", "Identifier");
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
    public String upload() {
        return uploaded().entrySet().stream().map(String::valueOf).collect(Collectors.joining(" "));
    }

    /** A student's cells in the gradebook, joined by commas. */
    public String cells(String name, String... columns) {
        CsvTable table = CsvTable.read(out("gradebook.csv"), "id");
        return table.rows().stream()
                .filter(row -> row.cell(table.column("name")).equals(name))
                .flatMap(row -> Stream.of(columns).map(column -> row.cell(table.column(column))))
                .collect(Collectors.joining(","));
    }

    public String flagged(GradeFlag.Kind kind) {
        return String.join("\n", summary.results().flagged().getOrDefault(kind, List.of()));
    }

    String advice() {
        return String.join("\n", summary.advice());
    }

    private final class ByComment implements GradeAndExplainJob {
        @Override
        public Examined examine(SubmissionSources submission, WorkerAnswerCache evidence) {
            String source = submission.main().values().toString();
            if (source.contains("crashes the grader")) {
                return explained(graderError(new IllegalStateException()));
            }
            List<ScoredCheck> checks = CheckSelection.ALL.checksOf(suite).stream()
                    .map(check ->
                            source.contains(check.id()) && !check.id().equals(failedByAll) ? check.passed() : check)
                    .map(check -> source.contains("buggy") && check.score() == 0 ? failed(check) : check)
                    .toList();
            RawResult.Status status = source.contains("broken") ? RawResult.Status.UNGRADABLE : RawResult.Status.GRADED;
            return explained(new RawResult("Small", status, "", List.of(), checks));
        }

        private Examined explained(RawResult result) {
            ExplainedResult bare = ExplainedResult.of(result, suite.revision());
            return new Examined(
                    new ExplainedResultViews(bare, bare),
                    true,
                    () -> {
                        ExplainedResult found = afterSearch.apply(searched(result));
                        return new ExplainedResultViews(found, found);
                    },
                    Optional.empty());
        }

        private ScoredCheck failed(ScoredCheck check) {
            return new ScoredCheck(
                    check.id(),
                    check.part(),
                    check.rule(),
                    check.title(),
                    false,
                    ScoredCheck.Status.FAILED,
                    0,
                    check.maxScore(),
                    "Wrong.");
        }

        private ExplainedResult searched(RawResult result) {
            List<ScoredCheck> failed = result.checks().stream()
                    .filter(check -> check.status() == ScoredCheck.Status.FAILED)
                    .toList();
            List<ExplainedFailure> findings = failed.stream()
                    .map(check -> new ExplainedFailure(
                            check,
                            null,
                            false,
                            0,
                            FailureSubject.Single.STATUS,
                            List.of(),
                            List.of(),
                            List.of(),
                            List.of(new ExplainedFailure.Calls("It was called", List.of("World.java:7"))),
                            List.of(),
                            null,
                            null))
                    .toList();
            List<ExplainedCause> causes = failed.stream()
                    .map(check -> new FailureCause(
                            check.rule(), List.of(check.id()), check.maxScore(), "World.java", 7, true, null))
                    .map(cause -> new ExplainedCause(cause, "", "int wrong;", EDIT))
                    .toList();
            return new ExplainedResult(result, suite.revision(), findings, causes, null, List.of(), Map.of(), null);
        }

        @Override
        public RawResult graderError(Throwable ours) {
            return new RawResult("Small", RawResult.Status.GRADER_ERROR, ours.toString(), List.of(), List.of());
        }
    }

    public String text(String file) {
        return TextFileReader.read(out(file));
    }
}
