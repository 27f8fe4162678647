package playmark.grader.authoring.platform;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/**
 * One command that ended well, and what was seen of its processes every 50 ms.
 *
 * @param peakKilobytes the most resident memory that they held together
 * @param peakThreads the most threads that they had together
 */
record Launch(String out, String err, long peakKilobytes, long peakThreads, Set<String> workerUsers) {
    static Launch of(Path folder, Map<String, String> environment, Object... command)
            throws IOException, InterruptedException {
        Path out = folder.resolve("launch.out");
        Path err = folder.resolve("launch.err");
        var builder = new ProcessBuilder(
                        Arrays.stream(command).map(String::valueOf).toList())
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().putAll(environment);
        Process process = builder.start();
        long peak = 0;
        long peakThreads = 0;
        Set<String> users = new HashSet<>();
        while (!process.waitFor(50, TimeUnit.MILLISECONDS)) {
            long sum = status(process.toHandle(), "VmRSS:");
            long threads = status(process.toHandle(), "Threads:");
            for (ProcessHandle each : process.descendants().toList()) {
                sum += status(each, "VmRSS:");
                threads += status(each, "Threads:");
                ProcessHandle.Info info = each.info();
                if (read(each, "cmdline").matches("(?s)[^\0]*/java\0.*WorkerMain.*")) {
                    info.user().ifPresent(users::add);
                }
            }
            peak = Math.max(peak, sum);
            peakThreads = Math.max(peakThreads, threads);
        }
        assertThat(process.exitValue()).as(Files.readString(err)).isZero();
        return new Launch(Files.readString(out), Files.readString(err), peak, peakThreads, users);
    }

    /** A child that has not yet replaced its program shares its parent's memory, so this can only overstate. */
    private static long status(ProcessHandle process, String field) {
        return read(process, "status")
                .lines()
                .filter(line -> line.startsWith(field))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                .sum();
    }

    private static String read(ProcessHandle process, String name) {
        try {
            return Files.readString(Path.of("/proc/" + process.pid(), name));
        } catch (IOException ended) {
            return "";
        }
    }
}
