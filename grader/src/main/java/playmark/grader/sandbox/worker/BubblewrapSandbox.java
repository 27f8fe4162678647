package playmark.grader.sandbox.worker;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.install.AnswerFreeJar;
import playmark.grader.base.install.GameLibrary;
import playmark.grader.base.install.InstallationPaths;

/**
 * Bubblewrap, where it works. Elsewhere, root can still have workers run as another user.
 *
 * @param wrapper the start of every wrapped command, or nothing when there is neither
 * @param whyOff empty when the sandbox is on
 */
record BubblewrapSandbox(List<String> wrapper, String whyOff) {
    private static final int PROBE_SECONDS = 60;

    /** As process 1 the JVM is bubblewrap's own child, so it is reaped even in a container that has no init. */
    private static final String ISOLATION =
            "--unshare-all --die-with-parent --new-session --as-pid-1 --cap-drop ALL --proc /proc --dev /dev";

    /** What the dynamic linker needs to start a JVM. */
    private static final List<String> LIBRARIES =
            List.of("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/etc/ld.so.cache", "/etc/crypto-policies");

    private static @Nullable BubblewrapSandbox probed;

    static synchronized BubblewrapSandbox ofThisRun() {
        if (probed == null) {
            probed = probe(System.getenv(), System.getProperty("os.name"));
        }
        return probed;
    }

    /** Many containers have bubblewrap but forbid its namespaces, so only a JVM that ran inside is proof. */
    static BubblewrapSandbox probe(Map<String, String> environment, String system) {
        BubblewrapSandbox sandbox = bubblewrap(environment, system);
        String user = environment.getOrDefault("PLAYMARK_WORKER_USER", "");
        return sandbox.whyOff.isEmpty() || user.isEmpty() ? sandbox : sandbox.asUser(user, environment);
    }

    private BubblewrapSandbox asUser(String user, Map<String, String> environment) {
        String failed = whyOff + "; workers cannot run as user " + user + ": ";
        if (!user.matches("[1-9]\\d*:[1-9]\\d*")) {
            return off(failed + "PLAYMARK_WORKER_USER must be UID:GID, and not root's");
        }
        Optional<Path> program = find("setpriv", environment);
        if (program.isEmpty()) {
            return off(failed + "setpriv is not installed");
        }
        String[] ids = user.split(":", -1);
        var dropped = new BubblewrapSandbox(
                List.of(
                        program.get().toString(),
                        "--reuid=" + ids[0],
                        "--regid=" + ids[1],
                        "--clear-groups",
                        "--no-new-privs",
                        "--pdeathsig=KILL",
                        "--"),
                whyOff);
        try {
            return dropped.trouble().map(why -> off(failed + why)).orElse(dropped);
        } catch (IOException e) {
            return off(failed + e.getMessage());
        }
    }

    /** Whether workers run as an unprivileged user, in place of the sandbox. */
    boolean changesUser() {
        return !whyOff.isEmpty() && !wrapper.isEmpty();
    }

    private static Optional<Path> find(String program, Map<String, String> environment) {
        return Arrays.stream(environment.getOrDefault("PATH", "").split(File.pathSeparator))
                .map(folder -> Path.of(folder, program))
                .filter(file -> file.isAbsolute() && Files.isExecutable(file))
                .findFirst();
    }

    private static BubblewrapSandbox bubblewrap(Map<String, String> environment, String system) {
        if ("off".equalsIgnoreCase(environment.get("PLAYMARK_SANDBOX"))) {
            return off("PLAYMARK_SANDBOX is off");
        }
        if (!system.equals("Linux")) {
            return off("bubblewrap needs Linux");
        }
        Optional<Path> program = find("bwrap", environment);
        if (program.isEmpty()) {
            return off("bubblewrap is not installed");
        }
        try {
            var sandbox = new BubblewrapSandbox(wrapper(program.get()), "");
            return sandbox.trouble()
                    .map(why -> off("bubblewrap does not work here: " + why))
                    .orElse(sandbox);
        } catch (IOException | UncheckedIOException e) {
            return off("bubblewrap does not work here: " + e.getMessage());
        }
    }

    private static BubblewrapSandbox off(String why) {
        return new BubblewrapSandbox(List.of(), why);
    }

    private static List<String> wrapper(Path program) throws IOException {
        List<String> wrapper = new ArrayList<>(List.of(program.toString()));
        wrapper.addAll(List.of(ISOLATION.split(" ", -1)));
        LIBRARIES.forEach(path -> wrapper.addAll(List.of("--ro-bind-try", path, path)));
        Path jdk = Path.of(System.getProperty("java.home"));
        show(wrapper, jdk);
        // Linux distributions keep a JDK's settings and time zones elsewhere, and link to them.
        try (Stream<Path> files = Files.walk(jdk)) {
            for (Path link : files.filter(Files::isSymbolicLink).toList()) {
                Path target = Files.readSymbolicLink(link);
                if ((target.startsWith("/etc") || target.startsWith("/usr/share")) && Files.exists(target)) {
                    show(wrapper, target);
                }
            }
        }
        AnswerFreeJar.classPath().stream().filter(Files::exists).forEach(path -> show(wrapper, path));
        wrapper.addAll(List.of(
                "--ro-bind-try",
                GameLibrary.jarFolder().toString(),
                GameLibrary.jarFolder().toString()));
        for (Path answers : AnswerFreeJar.answersOnClassPath()) {
            wrapper.addAll(List.of("--tmpfs", answers.toString(), "--remount-ro", answers.toString()));
        }
        wrapper.addAll(List.of("--remount-ro", "/dev", "--remount-ro", "/", "--chdir", "/", "--"));
        return List.copyOf(wrapper);
    }

    private static void show(List<String> command, Path path) {
        command.addAll(List.of("--ro-bind", path.toString(), path.toString()));
    }

    private Optional<String> trouble() throws IOException {
        List<String> java = List.of(InstallationPaths.java().toString(), "-Xmx16m", "-XX:+UseSerialGC", "-version");
        Process probe = ChildProcesses.start(wrap(java));
        try {
            if (!ChildProcesses.ends(probe, PROBE_SECONDS, TimeUnit.SECONDS)) {
                return Optional.of("it did not answer");
            }
            String errors = new String(probe.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
            return probe.exitValue() == 0
                    ? Optional.empty()
                    : Optional.of(errors.lines().findFirst().orElse("exit status " + probe.exitValue()));
        } finally {
            ChildProcesses.kill(probe);
        }
    }

    /** In the sandbox, a command that can read the JDK and our code, and can write nothing. */
    List<String> wrap(List<String> command) {
        return Stream.concat(wrapper.stream(), command.stream()).toList();
    }
}
