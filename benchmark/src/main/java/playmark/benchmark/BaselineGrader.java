package playmark.benchmark;

import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import playmark.benchmark.baseline.PlainAutograder;
import playmark.grader.base.install.InstallationPaths;
import playmark.text.Resources;

/** The usual ways to grade: new processes for each submission. */
enum BaselineGrader {
    MAVEN("`mvn -o test` each"),
    TUNED_CONSOLE("`javac` and the JUnit console each, tuned"),
    MAVEN_WITH_PIT("Maven with PIT each");

    private static final String PIT = "org.pitest:pitest-maven:mutationCoverage";
    private static final String MAIN_CLASSES = "target/classes";

    private static final List<String> TUNING = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

    private final String label;

    BaselineGrader(String label) {
        this.label = label;
    }

    String label() {
        return label;
    }

    /** What grading one submission cost, and whether each scenario passed. Code that does not compile has no verdicts. */
    record Outcome(TimeCost cost, Map<String, String> verdicts) {}

    /** Lets Maven fetch its plugins, so that the timed runs can be offline. */
    static void prepareMaven(GeneratedSubmission outsider, Path project) throws IOException, InterruptedException {
        writeProject(outsider, project);
        ProcessTimer.run(MAVEN.maven(outsider, "-B"), project);
        ProcessTimer.require(List.of("mvn", "-B", "-q", homeProperty(), "-DskipPitest", PIT), project);
        if (verdicts(project).isEmpty()) {
            throw new IOException("Maven ran no scenario:\n" + Files.readString(ProcessTimer.log(project)));
        }
    }

    Outcome grade(GeneratedSubmission submission, Path project) throws IOException, InterruptedException {
        writeProject(submission, project);
        ProcessTimer.Reading first =
                ProcessTimer.run(this == TUNED_CONSOLE ? javac(submission) : maven(submission, "-o"), project);
        TimeCost cost = first.cost();
        if (this == MAVEN_WITH_PIT
                && submission.kind() != SubmissionKind.UNCOMPILABLE
                && !Files.exists(project.resolve("target/pit-reports/mutations.csv"))) {
            throw new IOException("PIT tried no mutants:\n" + Files.readString(ProcessTimer.log(project)));
        }
        if (this == TUNED_CONSOLE && first.status() == 0) {
            cost = cost.plus(ProcessTimer.run(console(submission), project).cost());
        }
        return new Outcome(cost, verdicts(project));
    }

    private static void writeProject(GeneratedSubmission submission, Path project) throws IOException {
        submission.writeTo(project);
        Path tests = Files.createDirectories(project.resolve("src/test/java"));
        Files.writeString(
                tests.resolve("AutograderTest.java"), Resources.text(BaselineGrader.class, "AutograderTest.java.txt"));
        Files.writeString(project.resolve("pom.xml"), Resources.text(BaselineGrader.class, "submission-pom.xml"));
        // Maven takes its JVM flags from the nearest .mvn folder above the project.
        Files.createDirectories(project.resolve(".mvn"));
    }

    private List<String> maven(GeneratedSubmission submission, String mode) {
        List<String> line = new ArrayList<>(
                List.of("mvn", mode, "-q", homeProperty(), "-Dbenchmark.agent=" + agent(submission), "test"));
        if (this == MAVEN_WITH_PIT) {
            line.addAll(List.of(
                    "-Dmaven.test.failure.ignore",
                    "-DtargetClasses=" + submission.id() + ".*",
                    "-DtargetTests=" + submission.id() + ".*",
                    PIT));
        }
        return line;
    }

    /** One call compiles the game and its tests together. */
    private static List<String> javac(GeneratedSubmission submission) {
        List<String> line = new ArrayList<>(
                List.of(InstallationPaths.java().resolveSibling("javac").toString()));
        TUNING.forEach(flag -> line.add("-J" + flag));
        line.addAll(List.of("-g", "-proc:none", "-encoding", "UTF-8", "-d", MAIN_CLASSES, "-cp", classPath()));
        submission.main().keySet().forEach(path -> line.add("src/main/java/" + path));
        submission.tests().keySet().forEach(path -> line.add("src/test/java/" + path));
        line.add("src/test/java/AutograderTest.java");
        return line;
    }

    private static List<String> console(GeneratedSubmission submission) {
        String tools = InstallationPaths.home().resolve("benchmark/target/lib") + "/*";
        List<String> line = new ArrayList<>(List.of(InstallationPaths.java().toString()));
        line.addAll(TUNING);
        line.addAll(List.of(agent(submission), homeProperty(), "-cp"));
        line.add(String.join(File.pathSeparator, MAIN_CLASSES, classPath(), tools));
        line.addAll(List.of("org.junit.platform.console.ConsoleLauncher", "execute", "--details=summary"));
        line.add("--scan-class-path=" + MAIN_CLASSES);
        return line;
    }

    /** Measures the student's classes alone, and not the copies of them that play the scenarios. */
    private static String agent(GeneratedSubmission submission) {
        return "-javaagent:" + InstallationPaths.home().resolve("benchmark/target/lib/org.jacoco.agent-runtime.jar")
                + "=includes=" + submission.id() + ".*,excludes=*Mockito*,exclclassloader=*GameLoader";
    }

    private static String homeProperty() {
        return "-Dplaymark.home=" + InstallationPaths.home();
    }

    private static String classPath() {
        return Stream.of("benchmark/target/benchmark.jar", "grader/target/playmark.jar")
                .map(jar -> InstallationPaths.home().resolve(jar).toString())
                .collect(Collectors.joining(File.pathSeparator));
    }

    private static Map<String, String> verdicts(Path project) throws IOException {
        Map<String, String> verdicts = new TreeMap<>();
        Path file = project.resolve(PlainAutograder.VERDICTS);
        if (Files.exists(file)) {
            var written = new Properties();
            try (Reader in = Files.newBufferedReader(file)) {
                written.load(in);
            }
            written.forEach((id, status) -> verdicts.put(id.toString(), status.toString()));
        }
        return verdicts;
    }
}
