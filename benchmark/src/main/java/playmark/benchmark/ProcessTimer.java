package playmark.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import playmark.grader.sandbox.worker.WorkerMain;
import playmark.stage.Ids;

/** Runs a command, and measures it with all the processes that it starts. */
final class ProcessTimer {
    /** The shell's {@code times} counts every descendant that was waited for, however short its life. */
    private static final String TIMED = "\"$@\"; status=$?; times >times.txt; exit $status";

    private static final Pattern TIME = Pattern.compile("(\\d+)m([\\d.,]+)s");
    private static final Pattern RESIDENT = Pattern.compile("VmRSS:\\s*(\\d+) kB");
    private static final List<String> TUNING =
            List.of("MAVEN_OPTS", "MAVEN_ARGS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");
    private static final int SAMPLE_MILLIS = 200;

    private ProcessTimer() {}

    /**
     * What a command cost.
     *
     * @param cost until the awaited file was written, if there was one
     * @param peakBytes 0 if it was not watched, or if there is no {@code /proc}
     * @param byWorker the processor-seconds of Playmark's workers, by their role, within {@code cost}
     */
    record Reading(int status, TimeCost cost, TimeCost toTheEnd, long peakBytes, Map<String, Double> byWorker) {}

    /** Where the commands run in a folder leave their output. */
    static Path log(Path folder) {
        return folder.resolve("log.txt");
    }

    /** Runs a command that must succeed. */
    static Reading require(List<String> command, Path folder) throws IOException, InterruptedException {
        return require(command, folder, null);
    }

    /** The same, watching its processes, and noting the cost until it has written a file. Watching takes a little time. */
    static Reading require(List<String> command, Path folder, @Nullable Path awaited)
            throws IOException, InterruptedException {
        Reading reading = run(command, folder, awaited);
        if (reading.status() != 0) {
            throw new IOException(command + " failed:\n" + Files.readString(log(folder)));
        }
        return reading;
    }

    /** Runs in a folder, which also holds the command's cache. */
    static Reading run(List<String> command, Path folder) throws IOException, InterruptedException {
        return run(command, folder, null);
    }

    private static Reading run(List<String> command, Path folder, @Nullable Path awaited)
            throws IOException, InterruptedException {
        List<String> line = new ArrayList<>(List.of("sh", "-c", TIMED, "sh"));
        line.addAll(command);
        var builder = new ProcessBuilder(line)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log(folder).toFile()));
        Map<String, String> environment = builder.environment();
        TUNING.forEach(environment::remove);
        environment.put("MAVEN_SKIP_RC", "true");
        environment.put("JAVA_HOME", System.getProperty("java.home"));
        environment.put("XDG_CACHE_HOME", folder.resolve("cache").toString());

        long start = System.nanoTime();
        Process process = builder.start();
        process.getOutputStream().close();
        Map<Long, Duration> seen = new HashMap<>();
        Map<Long, String> roles = new HashMap<>();
        Map<Long, Duration> byThen = seen;
        double wallByThen = 0;
        long peak = 0;
        while (awaited != null && !process.waitFor(SAMPLE_MILLIS, TimeUnit.MILLISECONDS)) {
            long resident = 0;
            for (ProcessHandle each : process.descendants().toList()) {
                each.info().totalCpuDuration().ifPresent(time -> seen.put(each.pid(), time));
                each.info()
                        .arguments()
                        .map(List::of)
                        .filter(words -> words.contains(WorkerMain.class.getName()))
                        .ifPresent(words -> roles.put(each.pid(), Ids.of(words.get(words.size() - 1))));
                resident += residentBytes(each.pid());
            }
            peak = Math.max(peak, resident);
            if (wallByThen == 0 && Files.exists(awaited)) {
                wallByThen = (System.nanoTime() - start) / 1e9;
                byThen = new HashMap<>(seen);
            }
        }
        int status = process.waitFor();
        double wall = (System.nanoTime() - start) / 1e9;
        // A process that its parent killed and never waited for is missing from the shell's count.
        double all = Math.max(sum(seen), seconds(Files.readString(folder.resolve("times.txt"))));
        Map<String, Double> byWorker = new TreeMap<>();
        byThen.forEach((pid, time) -> Optional.ofNullable(roles.get(pid))
                .ifPresent(role -> byWorker.merge(role, time.toMillis() / 1e3, Double::sum)));
        // Whatever the samples missed is charged to the time before the file.
        var cost = new TimeCost(wallByThen == 0 ? wall : wallByThen, all - sum(seen) + sum(byThen));
        return new Reading(status, cost, new TimeCost(wall, all), peak, byWorker);
    }

    private static double sum(Map<Long, Duration> times) {
        return times.values().stream().mapToLong(Duration::toMillis).sum() / 1e3;
    }

    /** Adds up the user and system times that {@code times} prints. */
    static double seconds(String times) {
        return TIME.matcher(times)
                .results()
                .mapToDouble(time -> 60 * Double.parseDouble(time.group(1))
                        + Double.parseDouble(time.group(2).replace(',', '.')))
                .sum();
    }

    private static long residentBytes(long pid) {
        try {
            return RESIDENT.matcher(Files.readString(Path.of("/proc/" + pid + "/status")))
                    .results()
                    .mapToLong(size -> 1024 * Long.parseLong(size.group(1)))
                    .sum();
        } catch (IOException gone) {
            return 0;
        }
    }
}
