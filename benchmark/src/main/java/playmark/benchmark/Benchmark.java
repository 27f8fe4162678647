package playmark.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
        description = "Times Playmark on a generated class, beside Maven and the JUnit console.",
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

    @Option(names = "--watch", description = "Time only a student's wait after a save, in the kit.")
    private boolean watch;

    @Option(names = "--faults", description = "Time only Playmark, with planted faults and with coverage alone.")
    private boolean faults;

    @Option(names = "--marking", description = "Time only the marking page, with none and with --size marked.")
    private boolean marking;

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
        String figures;
        if (watch) {
            figures = SaveToReportTimer.measure(generator.outsider(), work);
        } else if (marking) {
            figures = BenchmarkReport.marking(
                    MarkingTimer.measure(generator.outsider(), 0, work.resolve("small")),
                    size,
                    MarkingTimer.measure(generator.outsider(), size, work.resolve("large")));
        } else {
            figures = "Class of " + size + ", seed " + seed + ", " + jobs + " jobs: " + mix(submissions) + ".\n\n"
                    + (scale != null
                            ? grow(generator, submissions, scale, work)
                            : faults ? plant(generator, submissions, work) : compare(generator, submissions, work));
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

    private String grow(ClassGenerator generator, List<GeneratedSubmission> submissions, int largeSize, Path work)
            throws IOException, InterruptedException {
        TimedClassRun small = playmark(generator, submissions, work.resolve("small"));
        TimedClassRun large = playmark(generator, generator.generate(largeSize, seed), work.resolve("large"));
        return BenchmarkReport.growth(size, small.reading(), largeSize, large.reading());
    }

    private String plant(ClassGenerator generator, List<GeneratedSubmission> submissions, Path work)
            throws IOException, InterruptedException {
        List<GeneratedSubmission> tested = submissions.stream()
                .filter(each -> each.kind() != SubmissionKind.HANGING && each.kind() != SubmissionKind.UNCOMPILABLE)
                .toList();
        TimedClassRun planted = playmark(generator, tested, work.resolve("faults"));
        progress("the same, with coverage alone");
        TimedClassRun covered = TimedClassRun.of(
                tested, generator.outsider(), work.resolve("coverage"), jobs, TimedClassRun.scoredByCoverage(work));
        return BenchmarkReport.planting(
                tested.size(), planted.reading().cost(), covered.reading().cost());
    }

    private String compare(ClassGenerator generator, List<GeneratedSubmission> submissions, Path work)
            throws IOException, InterruptedException, ExecutionException {
        List<GeneratedSubmission> ending = submissions.stream()
                .filter(each -> each.kind() != SubmissionKind.HANGING)
                .toList();
        List<GeneratedSubmission> hanging = submissions.stream()
                .filter(each -> each.kind() == SubmissionKind.HANGING)
                .toList();
        progress("preparing Maven");
        BaselineGrader.prepareMaven(generator.outsider(), work.resolve("maven-warm-up"));
        TimedClassRun ours = playmark(generator, ending, work.resolve("terminating"));
        List<SampledSubmission> picks = SampledSubmission.sample(ending, sample);
        Map<BaselineGrader, TimeCost> costs = new EnumMap<>(BaselineGrader.class);
        for (BaselineGrader way : BaselineGrader.values()) {
            costs.put(way, estimate(way, picks, ours, work.resolve(Ids.of(way.name()))));
        }
        String text =
                BenchmarkReport.comparison(ending.size(), ours.reading(), costs) + "\nB, C and D are scaled up from "
                        + picks.size() + " submissions, on which every scenario's verdict was the same as A's.\n";
        if (hanging.isEmpty()) {
            return text;
        }
        TimedClassRun hung = playmark(generator, hanging, work.resolve("hanging"));
        return text + BenchmarkReport.hanging(hanging.size(), hung.reading());
    }

    private TimedClassRun playmark(ClassGenerator generator, List<GeneratedSubmission> submissions, Path folder)
            throws IOException, InterruptedException {
        progress("A. `playmark grade-class` on " + submissions.size() + " (" + folder.getFileName() + ")");
        return TimedClassRun.of(submissions, generator.outsider(), folder, jobs, List.of());
    }

    private TimeCost estimate(BaselineGrader way, List<SampledSubmission> picks, TimedClassRun ours, Path folder)
            throws InterruptedException, ExecutionException {
        progress(way.label() + " on " + picks.size());
        List<Callable<TimeCost>> tasks = new ArrayList<>();
        for (SampledSubmission pick : picks) {
            tasks.add(() -> {
                Path project = folder.resolve(pick.submission().id());
                BaselineGrader.Outcome outcome = way.grade(pick.submission(), project);
                requireSame(ours.verdicts(pick.submission()), outcome.verdicts(), project);
                return pick.scaleUp(outcome.cost(), jobs);
            });
        }
        ExecutorService pool = Executors.newFixedThreadPool(jobs);
        try {
            TimeCost total = TimeCost.NONE;
            for (Future<TimeCost> part : pool.invokeAll(tasks)) {
                total = total.plus(part.get());
            }
            return total;
        } finally {
            pool.shutdown();
        }
    }

    private static void requireSame(Map<String, String> ours, Map<String, String> theirs, Path project) {
        List<String> differing = Stream.concat(ours.keySet().stream(), theirs.keySet().stream())
                .distinct()
                .filter(id -> !Objects.equals(ours.get(id), theirs.get(id)))
                .toList();
        if (!differing.isEmpty()) {
            throw new IllegalStateException(differing.size() + " verdicts differ from Playmark's, the first on "
                    + differing.get(0) + "; see " + ProcessTimer.log(project));
        }
    }

    private static String mix(List<GeneratedSubmission> submissions) {
        return submissions.stream()
                .collect(Collectors.groupingBy(GeneratedSubmission::kind, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(kind -> kind.getValue() + " " + Ids.of(kind.getKey().name()))
                .collect(Collectors.joining(", "));
    }

    private static void progress(String message) {
        System.err.println("benchmark: " + message);
    }
}
