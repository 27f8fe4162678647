package playmark.benchmark;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import playmark.grader.base.install.InstallationPaths;
import playmark.grader.base.write.TemporaryFolder;

/** Times how long a student with the kit waits after a save: for Maven, for a cold {@code grade} and for a watch. */
final class SaveToReportTimer {
    private static final List<String> COLD_GRADE = List.of("sh", "playmark", "grade");
    private static final int SAVES = 5;
    private static final int FIRST_PAUSE_MILLIS = 15_000;
    private static final int PAUSE_MILLIS = 2_000;

    private final Path kit;
    private final Path edited;
    private final String source;
    private int saves;

    /** The seconds from a save to the count of passed scenarios, and to the whole report. */
    private record Answer(double scenarios, double report) {}

    private SaveToReportTimer(Path kit, Path edited) throws IOException {
        this.kit = kit;
        this.edited = edited;
        this.source = Files.readString(edited);
    }

    static String measure(GeneratedSubmission student, Path work) throws IOException, InterruptedException {
        run(List.of(TimedClassRun.launcher(), "publish", "student-kit", "--out", "kit.zip"), work);
        Path kit = Files.createDirectory(work.resolve("kit"));
        run(List.of(InstallationPaths.java().resolveSibling("jar").toString(), "xf", "../kit.zip"), kit);
        TemporaryFolder.delete(kit.resolve("src"));
        student.writeTo(kit);
        String edited = student.main().keySet().stream()
                .filter(path -> path.endsWith("PathFinder.java"))
                .findFirst()
                .orElseThrow();
        var timing = new SaveToReportTimer(kit, kit.resolve("src/main/java").resolve(edited));
        run(List.of("mvn", "-B", "-q", "test"), kit);
        run(COLD_GRADE, kit);
        double maven = median(timing.afterSaves(List.of("mvn", "-B", "-o", "-q", "test")));
        double cold = median(timing.afterSaves(COLD_GRADE));
        List<Answer> answers = timing.watch();
        return BenchmarkReport.watching(
                maven,
                cold,
                median(answers.stream().map(Answer::scenarios).toList()),
                median(answers.stream().map(Answer::report).toList()));
    }

    private List<Double> afterSaves(List<String> command) throws IOException, InterruptedException {
        List<Double> seconds = new ArrayList<>();
        while (seconds.size() < SAVES) {
            save();
            seconds.add(run(command, kit));
        }
        return seconds;
    }

    private List<Answer> watch() throws IOException, InterruptedException {
        Process watch = new ProcessBuilder("sh", "playmark", "grade", "--watch")
                .directory(kit.toFile())
                .redirectErrorStream(true)
                .start();
        try (BufferedReader output = watch.inputReader(StandardCharsets.UTF_8)) {
            Answer unusedFirst = awaitReport(output, System.nanoTime());
            List<Answer> answers = new ArrayList<>();
            while (answers.size() < SAVES) {
                Thread.sleep(answers.isEmpty() ? FIRST_PAUSE_MILLIS : PAUSE_MILLIS);
                long start = System.nanoTime();
                save();
                answers.add(awaitReport(output, start));
            }
            return answers;
        } finally {
            watch.destroy();
        }
    }

    /** Changes the bytecode too, so that no earlier replay can stand in for a new one. */
    private void save() throws IOException {
        String before = source.substring(0, source.lastIndexOf('}'));
        Files.writeString(edited, before + "private static final int SAVE = " + ++saves + ";\n}\n");
    }

    private static Answer awaitReport(BufferedReader output, long start) throws IOException {
        boolean scored = false;
        double scenarios = Double.NaN;
        for (String line = output.readLine(); line != null; line = output.readLine()) {
            double seconds = (System.nanoTime() - start) / 1e9;
            scenarios = line.startsWith("Scenarios passed: ") ? seconds : scenarios;
            scored |= line.startsWith("Score: ");
            if (line.startsWith("Watching")) {
                if (scored) {
                    return new Answer(scenarios, seconds);
                }
                break;
            }
        }
        throw new IOException("grade --watch gave no score");
    }

    private static double run(List<String> command, Path folder) throws IOException, InterruptedException {
        return ProcessTimer.require(command, folder).cost().wall();
    }

    private static double median(List<Double> seconds) {
        return seconds.stream().sorted().toList().get(seconds.size() / 2);
    }
}
