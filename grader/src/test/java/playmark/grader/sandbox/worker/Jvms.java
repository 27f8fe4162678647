package playmark.grader.sandbox.worker;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import playmark.grader.base.install.AnswerFreeJar;
import playmark.grader.base.install.InstallationPaths;

/** Commands that run a test's own main class. */
final class Jvms {
    private Jvms() {}

    static List<String> command(Class<?> main, String... args) {
        String classPath =
                AnswerFreeJar.classPath().stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
        String java = InstallationPaths.java().toString();
        return Stream.concat(
                        Stream.of(
                                java, "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-cp", classPath, main.getName()),
                        Stream.of(args))
                .toList();
    }
}
