package playmark.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import playmark.stage.Ids;

/** Grades one class with Playmark, and a sample of it in each of the usual ways. */
record ClassComparison(GeneratedSubmission outsider, int jobs, int sample, Path work) {
    /** PIT takes a minute or more for each. */
    private static final int SAMPLE_FOR_PIT = 2;

    String run(List<GeneratedSubmission> submissions) throws IOException, InterruptedException, ExecutionException {
        List<GeneratedSubmission> ending = submissions.stream()
                .filter(each -> each.kind() != SubmissionKind.HANGING)
                .toList();
        Benchmark.progress("preparing Maven");
        BaselineGrader.prepareMaven(outsider, work.resolve("maven-warm-up"));
        List<String> planting = TimedClassRun.gradesAlone(work.resolve("with-faults"), true);
        TimedClassRun covered =
                playmark(ending, "coverage", TimedClassRun.gradesAlone(work.resolve("by-coverage"), false));
        TimedClassRun planted = playmark(ending, "faults", planting);

        Map<BaselineGrader, TimeCost> costs = new EnumMap<>(BaselineGrader.class);
        for (BaselineGrader way : BaselineGrader.values()) {
            int size = way == BaselineGrader.MAVEN_WITH_PIT ? Math.min(sample, SAMPLE_FOR_PIT) : sample;
            costs.put(way, estimate(way, SampledSubmission.sample(ending, size), covered));
        }
        return BenchmarkReport.comparison(ending.size(), covered.reading(), planted.reading(), costs)
                + BenchmarkReport.limit(
                        WarmLimitTimer.measure(SampledSubmission.sample(ending, sample)),
                        Objects.requireNonNull(costs.get(BaselineGrader.MAVEN)));
    }

    /** Each is graded twice, and timed when the assignment's own answers are in the cache. */
    String runaways(GeneratedSubmission reference, List<GeneratedSubmission> runaways)
            throws IOException, InterruptedException {
        List<String> options = TimedClassRun.gradesAlone(work.resolve("course"), true);
        Map<String, TimeCost> costs = new LinkedHashMap<>();
        for (GeneratedSubmission each :
                Stream.concat(Stream.of(reference), runaways.stream()).toList()) {
            Benchmark.progress(each.id());
            costs.put(
                    each.id(),
                    TimedClassRun.of(List.of(each), each, work.resolve(each.id()), jobs, options)
                            .reading()
                            .toTheEnd());
        }
        return BenchmarkReport.runaways(Objects.requireNonNull(costs.remove(reference.id())), costs);
    }

    TimedClassRun playmark(List<GeneratedSubmission> submissions, String name, List<String> options)
            throws IOException, InterruptedException {
        Benchmark.progress("`playmark grade-class` on " + submissions.size() + " (" + name + ")");
        return TimedClassRun.of(submissions, outsider, work.resolve(name), jobs, options);
    }

    private TimeCost estimate(BaselineGrader way, List<SampledSubmission> picks, TimedClassRun ours)
            throws InterruptedException, ExecutionException {
        Benchmark.progress(way.label() + " on " + picks.size());
        List<Callable<TimeCost>> tasks = new ArrayList<>();
        for (SampledSubmission pick : picks) {
            tasks.add(() -> {
                Path project = work.resolve(Ids.of(way.name()))
                        .resolve(pick.submission().id());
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
}
