package playmark.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import playmark.grader.base.install.InstallationPaths;

/** One timed run of {@code playmark grade-class}, and the folder that it ran in. */
record ClassRun(Path folder, Stopwatch.Reading reading) {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** Grades with a new cache, which holds only what grading the outsider leaves there. */
    static ClassRun of(List<Entrant> entrants, Entrant outsider, Path folder, int jobs)
            throws IOException, InterruptedException {
        grade(Entrant.writeAll(List.of(outsider), folder.resolve("warm-up")), "warm-up-out", folder, jobs);
        var run = new ClassRun(folder, grade(Entrant.writeAll(entrants, folder.resolve("class")), "out", folder, jobs));
        for (Entrant entrant : entrants) {
            String status = run.result(entrant).path("status").asText();
            if (!status.equals(entrant.kind() == Kind.UNCOMPILABLE ? "ungradable" : "graded")) {
                throw new IOException(entrant.id() + " is " + entrant.kind() + ", but its result is " + status);
            }
        }
        return run;
    }

    private static Stopwatch.Reading grade(Path submissions, String out, Path folder, int jobs)
            throws IOException, InterruptedException {
        String launcher = InstallationPaths.home().resolve("playmark").toString();
        List<String> command =
                List.of(launcher, "grade-class", submissions.toString(), "--out", out, "--jobs", String.valueOf(jobs));
        Stopwatch.Reading reading = Stopwatch.run(command, folder, true);
        if (reading.status() != 0) {
            throw new IOException("grade-class failed:\n" + Files.readString(Stopwatch.log(folder)));
        }
        return reading;
    }

    /** Whether each scenario that was run passed, by its id. */
    Map<String, String> verdicts(Entrant entrant) throws IOException {
        Map<String, String> verdicts = new TreeMap<>();
        for (JsonNode check : result(entrant).path("checks")) {
            String status = check.path("status").asText();
            if (check.path("part").asText().equals("behaviour") && !status.equals("skipped")) {
                verdicts.put(check.path("id").asText(), status);
            }
        }
        return verdicts;
    }

    private JsonNode result(Entrant entrant) throws IOException {
        return JSON.readTree(folder.resolve("out/submissions/" + entrant.id() + "/result.json")
                .toFile());
    }
}
