package playmark.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import playmark.grader.base.install.InstallationPaths;
import playmark.grader.base.write.TemporaryFolder;
import playmark.stage.Ids;

/** The benchmark's command line. */
@Command(
        name = "benchmark/run",
        description = "Times Playmark on a generated class, beside Maven, the JUnit console and PIT.",
        sortOptions = false)
public final class Benchmark implements Callable<Integer> {
    @Option(names = "--size", paramLabel = "N", description = "Submissions in the class (300).")
    private int size = 300;

    @Option(names = "--sample", paramLabel = "N", description = "Submissions that each slow way grades (8).")
    private int sample = 8;

    @Option(names = "--jobs", paramLabel = "N", description = "Submissions graded at a time (one for each core).")
    private int jobs = Runtime.getRuntime().availableProcessors();

    @Option(names = "--seed", paramLabel = "N", description = "Chooses the class (1).")
    private long seed = 1;

    @Option(names = "--scale", paramLabel = "N", description = "Time only Playmark, on --size and on N submissions.")
    private @Nullable Integer scale;

    @Option(names = "--watch", description = "Time only a student's waits in the kit: a cold grade, and a save.")
    private boolean watch;

    @Option(names = "--marking", description = "Time only the marking page, with none and with --size marked.")
    private boolean marking;

    @Option(names = "--runaways", description = "Time only code that hangs or fills the heap.")
    private boolean runaways;

    @Option(names = "--keep", paramLabel = "DIR", description = "Also write the class to this new folder.")
    private @Nullable Path keep;

    @Option(names = "--generate-only", description = "Stop after writing the class to --keep.")
    private boolean generateOnly;

    @Option(names = "--help", usageHelp = true, description = "Show this help.")
    @SuppressWarnings("UnusedVariable") // Picocli reads it.
    private boolean help;

    public static void main(String[] args) {
        System.exit(new CommandLine(new Benchmark())
                .setExecutionExceptionHandler((problem, command, parsed) -> {
                    progress(Objects.requireNonNullElse(problem.getCause(), problem)
                            .toString());
                    return 1;
                })
                .execute(args));
    }

    @Override
    public Integer call() throws IOException, InterruptedException, ExecutionException {
        String misuse = misuse();
        if (misuse != null) {
            progress(misuse);
            return 2;
        }
        var generator = new ClassGenerator(InstallationPaths.home());
        List<GeneratedSubmission> submissions = generator.generate(size, seed);
        if (keep != null) {
            progress("the class is in " + GeneratedSubmission.writeAll(submissions, keep));
        }
        if (generateOnly) {
            return 0;
        }
        Path work = Files.createTempDirectory("playmark-benchmark").toAbsolutePath();
        progress("working in " + work + ", which is kept only if something fails");
        var comparison = new ClassComparison(generator.outsider(), jobs, sample, work);
        String figures;
        if (watch) {
            figures = SaveToReportTimer.measure(generator.reference(), work);
        } else if (runaways) {
            figures = comparison.runaways(generator.reference(), generator.runaways());
        } else if (marking) {
            figures = BenchmarkReport.marking(
                    MarkingTimer.measure(generator.outsider(), 0, work.resolve("small")),
                    size,
                    MarkingTimer.measure(generator.outsider(), size, work.resolve("large")));
        } else {

            figures = "Class of " + size + ", seed " + seed + ", " + jobs + " jobs: " + mix(submissions) + ".\n\n"
                    + (scale != null
                            ? grow(comparison, submissions, generator.generate(scale, seed))
                            : comparison.run(submissions));
        }
        System.out.print("Machine: " + MachineDescription.describe() + ".\n\n" + figures);
        TemporaryFolder.delete(work);
        return 0;
    }

    private @Nullable String misuse() {
        if (size < 1 || sample < 1 || jobs < 1) {
            return "--size, --sample and --jobs must be at least 1";
        }
        if (scale != null && scale <= size) {
            return "--scale must be more than --size, which is " + size;
        }
        if (keep != null && Files.exists(keep)) {
            return keep + " exists already; --keep needs a new folder";
        }
        return generateOnly && keep == null ? "--generate-only needs --keep" : null;
    }

    private static String grow(
            ClassComparison comparison, List<GeneratedSubmission> small, List<GeneratedSubmission> large)
            throws IOException, InterruptedException {
        List<String> options = TimedClassRun.gradesAlone(comparison.work().resolve("course"), true);
        return BenchmarkReport.growth(
                small.size(),
                comparison.playmark(small, "small", options).reading(),
                large.size(),
                comparison.playmark(large, "large", options).reading());
    }

    private static String mix(List<GeneratedSubmission> submissions) {
        return submissions.stream()
                .collect(Collectors.groupingBy(GeneratedSubmission::kind, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(kind -> kind.getValue() + " " + Ids.of(kind.getKey().name()))
                .collect(Collectors.joining(", "));
    }

    static void progress(String message) {
        System.err.println("benchmark: " + message);
    }
}
