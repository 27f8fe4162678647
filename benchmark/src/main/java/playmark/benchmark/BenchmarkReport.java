package playmark.benchmark;

import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** Words the measurements as Markdown, and holds them against the targets. */
final class BenchmarkReport {
    private static final int TIMES_MAVEN = 25;
    private static final int TIMES_CONSOLE = 10;
    private static final int TIMES_KIT_MAVEN = 10;
    private static final double MOST_MEGABYTES = 2000;
    /** Ten times the submissions may take eleven times as long. */
    private static final double TIME_ALLOWANCE = 1.1;
    /** Memory counts as flat if it grows by no more than a tenth. */
    private static final double MEMORY_ALLOWANCE = 1.1;

    private static final String TARGETS = "\n| Target | Measured | Result |\n|---|---:|---|\n";

    private BenchmarkReport() {}

    static String comparison(int size, ProcessTimer.Reading playmark, Map<BaselineGrader, TimeCost> baselines) {
        TimeCost ours = playmark.cost();
        var text = new StringBuilder("| Way, for the " + size + " that terminate")
                .append(" | Wall | Processor | Wall ÷ A | Processor ÷ A |\n|---|---:|---:|---:|---:|\n")
                .append(row("A. `playmark grade-class`", ours, ours));
        baselines.forEach((way, cost) -> text.append(row(way.label(), cost, ours)));
        return text.append(TARGETS)
                .append(speed("B", TIMES_MAVEN, Objects.requireNonNull(baselines.get(BaselineGrader.MAVEN)), ours))
                .append(speed("C", TIMES_CONSOLE, Objects.requireNonNull(baselines.get(BaselineGrader.CONSOLE)), ours))
                .append(memory(playmark))
                .toString();
    }

    static String planting(int size, TimeCost withFaults, TimeCost coverageAlone) {
        double each = (withFaults.processor() - coverageAlone.processor()) / size;
        return "| Tests scored by, for the " + size + " that compile and terminate"
                + " | Wall | Processor | Wall ÷ coverage | Processor ÷ coverage |\n|---|---:|---:|---:|---:|\n"
                + row("Coverage alone", coverageAlone, coverageAlone)
                + row("Planted faults", withFaults, coverageAlone)
                + TARGETS
                + target("Planting costs a submission under 1 s of processor time", format("%.2f s", each), each < 1);
    }

    static String hanging(int count, ProcessTimer.Reading alone) {
        return format(
                "Submissions that hang: %d. Alone they take A %.1f s (%.1f s of processor time), start-up included.\n",
                count, alone.cost().wall(), alone.cost().processor());
    }

    static String watching(double maven, double watch) {
        String goal = "`grade --watch` answers a save " + TIMES_KIT_MAVEN + "x as fast as `mvn -o test`";
        String measured = format("%.2f s against %.1f s: %.1fx", watch, maven, maven / watch);
        return TARGETS.stripLeading() + target(goal, measured, maven / watch >= TIMES_KIT_MAVEN);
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
        double allowed = TIME_ALLOWANCE * largeSize / smallSize;
        double time = large.cost().wall() / small.cost().wall();
        double memory = (double) large.peakBytes() / small.peakBytes();
        String flat = format("Peak memory is flat (at most %.1fx)", MEMORY_ALLOWANCE);
        return "| Submissions | Wall | Processor | Peak memory |\n|---:|---:|---:|---:|\n"
                + row(smallSize, small)
                + row(largeSize, large)
                + TARGETS
                + target(format("Wall time grows at most %.1fx", allowed), format("%.2fx", time), time <= allowed)
                + (small.peakBytes() == 0
                        ? unmeasured(flat)
                        : target(flat, format("%.2fx", memory), memory <= MEMORY_ALLOWANCE))
                + memory(large);
    }

    private static String row(String way, TimeCost cost, TimeCost ours) {
        return format(
                "| %s | %.1f s | %.1f s | %.1fx | %.1fx |\n",
                way, cost.wall(), cost.processor(), cost.wall() / ours.wall(), cost.processor() / ours.processor());
    }

    private static String row(int size, ProcessTimer.Reading reading) {
        return format(
                "| %d | %.1f s | %.1f s | %.0f MB |\n",
                size, reading.cost().wall(), reading.cost().processor(), reading.peakBytes() / 1e6);
    }

    private static String speed(String way, int times, TimeCost theirs, TimeCost ours) {
        double wall = theirs.wall() / ours.wall();
        double processor = theirs.processor() / ours.processor();
        String goal = "A is " + times + "x " + way;
        return target(goal + " in wall time", format("%.1fx", wall), wall >= times)
                + target(goal + " in processor time", format("%.1fx", processor), processor >= times);
    }

    private static String memory(ProcessTimer.Reading reading) {
        String goal = "A's processes together stay under 2 GB";
        double megabytes = reading.peakBytes() / 1e6;
        return reading.peakBytes() == 0
                ? unmeasured(goal)
                : target(goal, format("%.0f MB", megabytes), megabytes < MOST_MEGABYTES);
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
