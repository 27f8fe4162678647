package playmark.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import playmark.grader.assignment.Assignment;
import playmark.grader.base.install.InstallationPaths;

/** One timed run of {@code playmark grade-class}, and the folder that it ran in. */
record TimedClassRun(Path folder, ProcessTimer.Reading reading) {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** Grades with a new cache, which holds only what grading the outsider leaves there. */
    static TimedClassRun of(
            List<GeneratedSubmission> submissions,
            GeneratedSubmission outsider,
            Path folder,
            int jobs,
            List<String> options)
            throws IOException, InterruptedException {
        grade(
                GeneratedSubmission.writeAll(List.of(outsider), folder.resolve("warm-up")),
                "warm-up-out",
                folder,
                jobs,
                options);
        var run = new TimedClassRun(
                folder,
                grade(
                        GeneratedSubmission.writeAll(submissions, folder.resolve("class")),
                        "out",
                        folder,
                        jobs,
                        options));
        for (GeneratedSubmission submission : submissions) {
            String status = run.result(submission).path("status").asText();
            if (!status.equals(submission.kind() == SubmissionKind.UNCOMPILABLE ? "ungradable" : "graded")) {
                throw new IOException(submission.id() + " is " + submission.kind() + ", but its result is " + status);
            }
        }
        return run;
    }

    private static ProcessTimer.Reading grade(Path input, String out, Path folder, int jobs, List<String> options)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                List.of(launcher(), "grade-class", input.toString(), "--out", out, "--jobs", String.valueOf(jobs)));
        command.addAll(options);
        return ProcessTimer.require(command, folder, folder.resolve(out).resolve("gradebook.csv"));
    }

    /** Makes a copy of the assignment that tries no edits once the grades are written, and gives its options. */
    static List<String> gradesAlone(Path copy, boolean plantsFaults) throws IOException, InterruptedException {
        ProcessTimer.require(List.of(launcher(), "new", copy.toString()), copy.resolveSibling("."));
        Path file = copy.resolve(Assignment.FILE_NAME);
        String text = Files.readString(file) + "causes: {tries: 0}\n";
        Files.writeString(
                file, plantsFaults ? text : text.replaceFirst("(?m)^tests:\n( .*\n)+", "tests: {coverage: 0.8}\n"));
        return List.of("--assignment", copy.toString());
    }

    static String launcher() {
        return InstallationPaths.home().resolve("playmark").toString();
    }

    /** Whether each scenario that was run passed, by its id. */
    Map<String, String> verdicts(GeneratedSubmission submission) throws IOException {
        Map<String, String> verdicts = new TreeMap<>();
        for (JsonNode check : result(submission).path("checks")) {
            String status = check.path("status").asText();
            if (check.path("part").asText().equals("behaviour") && !status.equals("skipped")) {
                verdicts.put(check.path("id").asText(), status);
            }
        }
        return verdicts;
    }

    private JsonNode result(GeneratedSubmission submission) throws IOException {
        return JSON.readTree(folder.resolve("out/submissions/" + submission.id() + "/result.json")
                .toFile());
    }
}
