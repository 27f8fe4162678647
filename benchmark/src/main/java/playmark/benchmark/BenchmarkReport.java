package playmark.benchmark;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Words the measurements as Markdown, and holds them against the targets. */
final class BenchmarkReport {
    private static final int TIMES_MAVEN_BY_COVERAGE = 40;
    private static final int TIMES_MAVEN = 20;
    private static final int TIMES_PIT = 100;
    private static final int TIMES_KIT_MAVEN = 25;
    private static final int RUNAWAY_SECONDS = 5;
    private static final double MEMORY_ALLOWANCE = 1.25;

    private static final String TARGETS = "\n| Target | Measured | Result |\n|---|---:|---|\n";

    private BenchmarkReport() {}

    static String comparison(
            int size,
            ProcessTimer.Reading covered,
            ProcessTimer.Reading planted,
            Map<BaselineGrader, TimeCost> baselines) {
        var text = new StringBuilder("| Way, for the " + size
                        + " that terminate | Wall | Processor | Where Playmark's goes |\n|---|---:|---:|---|\n")
                .append(row("`grade-class`, by coverage", covered.cost(), shares(covered)))
                .append(row("`grade-class`, with faults", planted.cost(), shares(planted)))
                .append(row("The same, until every failure is explained", planted.toTheEnd(), ""));
        baselines.forEach((way, cost) -> text.append(row(way.label(), cost, "")));
        TimeCost maven = Objects.requireNonNull(baselines.get(BaselineGrader.MAVEN));
        return text.append(TARGETS)
                .append(speed("By coverage", TIMES_MAVEN_BY_COVERAGE, "`mvn -o test`", maven, covered.cost()))
                .append(speed("With faults", TIMES_MAVEN, "`mvn -o test`", maven, planted.cost()))
                .append(speed(
                        "With faults",
                        TIMES_PIT,
                        "Maven with PIT",
                        Objects.requireNonNull(baselines.get(BaselineGrader.MAVEN_WITH_PIT)),
                        planted.cost()))
                .toString();
    }

    private static String shares(ProcessTimer.Reading reading) {
        Map<String, Double> seconds = new LinkedHashMap<>(reading.byWorker());
        double all = reading.cost().processor();
        seconds.put(
                "the rest",
                all
                        - reading.byWorker().values().stream()
                                .mapToDouble(each -> each)
                                .sum());
        return seconds.entrySet().stream()
                .map(part -> format("%s %.0f%%", part.getKey(), 100 * part.getValue() / all))
                .collect(Collectors.joining(", "));
    }

    static String limit(double seconds, TimeCost maven) {
        return format(
                "| The limit: students' own code and tests, compiled and warm | %.1f s: %.0fx `mvn -o test` | |\n",
                seconds, maven.processor() / seconds);
    }

    static String runaways(TimeCost right, Map<String, TimeCost> byWay) {
        var text = new StringBuilder(TARGETS.stripLeading());
        byWay.forEach((way, cost) -> text.append(target(
                way + " costs at most " + RUNAWAY_SECONDS + " processor-seconds more than right work",
                format("%.1f s against %.1f s", cost.processor(), right.processor()),
                cost.processor() - right.processor() <= RUNAWAY_SECONDS)));
        return text.toString();
    }

    static String watching(double maven, double cold, double scenarios, double watch) {
        return TARGETS.stripLeading()
                + target(
                        "A cold `grade` is no slower than `mvn -o test`",
                        format("%.1f s against %.1f s: %.2fx", cold, maven, maven / cold),
                        cold <= maven)
                + target(
                        "`grade --watch` answers a save " + TIMES_KIT_MAVEN + "x as fast",
                        format("%.2f s: %.1fx", watch, maven / watch),
                        maven / watch >= TIMES_KIT_MAVEN)
                + format(
                        "| Its count of passed scenarios comes first | %.2f s: %.1fx | |\n",
                        scenarios, maven / scenarios);
    }

    static String marking(MarkingTimer.Waits small, int size, MarkingTimer.Waits large) {
        String measured = format(
                "%.3f s at most; the median, %.3f s, is %.1fx that with none marked",
                large.slowest(), large.median(), large.median() / small.median());
        return TARGETS.stripLeading()
                + target(
                        "With " + size + " marked, the next submission comes in under 1 s",
                        measured,
                        large.slowest() < 1);
    }

    static String growth(int smallSize, ProcessTimer.Reading small, int largeSize, ProcessTimer.Reading large) {
        double allowed = (double) largeSize / smallSize;
        double time = large.toTheEnd().wall() / small.toTheEnd().wall();
        double memory = (double) large.peakBytes() / small.peakBytes();
        String flat = format("Peak memory grows at most %.2fx", MEMORY_ALLOWANCE);
        return "| Submissions | Wall | Processor | Peak memory |\n|---:|---:|---:|---:|\n"
                + row(smallSize, small)
                + row(largeSize, large)
                + TARGETS
                + target(format("Wall time grows at most %.1fx", allowed), format("%.2fx", time), time <= allowed)
                + (small.peakBytes() == 0
                        ? unmeasured(flat)
                        : target(flat, format("%.2fx", memory), memory <= MEMORY_ALLOWANCE));
    }

    private static String row(String way, TimeCost cost, String shares) {
        return format("| %s | %.1f s | %.1f s | %s |\n", way, cost.wall(), cost.processor(), shares);
    }

    private static String row(int size, ProcessTimer.Reading reading) {
        return format(
                "| %d | %.1f s | %.1f s | %.0f MB |\n",
                size, reading.toTheEnd().wall(), reading.toTheEnd().processor(), reading.peakBytes() / 1e6);
    }

    private static String speed(String job, int times, String way, TimeCost theirs, TimeCost ours) {
        double wall = theirs.wall() / ours.wall();
        double processor = theirs.processor() / ours.processor();
        String goal = job + ", " + times + "x " + way + ",";
        return target(goal + " in wall time", format("%.1fx", wall), wall >= times)
                + target(goal + " in processor time", format("%.1fx", processor), processor >= times);
    }

    private static String target(String goal, String measured, boolean met) {
        return "| " + goal + " | " + measured + " | " + (met ? "met" : "missed") + " |\n";
    }

    private static String unmeasured(String goal) {
        return "| " + goal + " | | not measured: Linux only |\n";
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is in a library that the build does not otherwise need.
    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
