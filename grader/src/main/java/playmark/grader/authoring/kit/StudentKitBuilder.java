package playmark.grader.authoring.kit;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.ManualItem;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.authoring.publish.LockedAssignmentCopy;
import playmark.grader.authoring.publish.ResourceTemplate;
import playmark.grader.base.install.InstallationPaths;
import playmark.grader.base.install.KitLabelFile;
import playmark.grader.base.install.UnpackedKit;
import playmark.grader.base.read.FileTreeReader;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.write.ZipBuilder;
import playmark.grader.feedback.knownmistakes.ReferenceAnswers;
import playmark.grader.grading.intake.SubmissionReader;
import playmark.grader.grading.intake.SubmissionSources;
import playmark.grader.sandbox.worker.RepeatableJvmFlags;
import playmark.grader.sandbox.worker.WorkerSet;

/** Gathers the Maven project that students start from. */
public final class StudentKitBuilder {
    /** The launcher that needs an execute bit. */
    static final String LAUNCHER = "playmark";

    /** The folders whose files are named by their content, so that an update never writes over one in use. */
    static final String LIBRARY = "kit/lib/";

    static final String REPOSITORY = "kit/repository/";

    /** Where refusals say that the page is, which is also where the manual has it. */
    private static final String ALLOWED_JAVA = "docs/allowed-java.md";

    private static final int VERSION_LENGTH = 12;

    private StudentKitBuilder() {}

    public static ZipBuilder publish(ScenarioSuite suite, WorkerSet workers) {
        Assignment assignment = suite.assignment();
        var zip = new ZipBuilder();
        addStarter(zip, assignment);
        zip.addAll(UnpackedKit.ASSIGNMENT + "/", LockedAssignmentCopy.visible(suite));
        if (assignment.reference() != null) {
            zip.add(
                    UnpackedKit.ASSIGNMENT + "/" + ReferenceAnswers.FILE_NAME,
                    ReferenceAnswers.of(suite).record(workers));
        }
        zip.add("HANDOUT.md", assignment.handout().forStudents());
        var label = new KitLabelFile(
                suite.assignment().title(),
                suite.assignment().game().id(),
                suite.revision(),
                suite.assignment().milestoneId());
        zip.add(UnpackedKit.LABEL, label.text());

        byte[] checker = CheckerJarBuilder.of(assignment.game());
        String checkerPath = LIBRARY + "playmark-" + version(checker) + ".jar";
        zip.add(checkerPath, checker);
        SkeletonMavenArtifact skeleton = SkeletonMavenArtifact.of(assignment.game());
        zip.addAll(REPOSITORY, skeleton.files());
        JunitCheckGenerator.of(suite, checkerPath)
                .forEach((name, text) -> zip.add("kit/checks/playmark/checks/" + name, text));

        Map<String, String> values = Map.of(
                "title", assignment.title(),
                "heading", assignment.heading(),
                "graded",
                        assignment.milestoneId() == null
                                ? "the visible scenarios, the design rules and your own tests"
                                : "the visible scenarios of the milestone `" + assignment.milestoneId() + "`",
                "revision", suite.revision(),
                "game", assignment.game().id(),
                "skeletonVersion", skeleton.version(),
                "checker", checkerPath,
                "windowsChecker", checkerPath.replace('/', '\\'),
                "replayFlags", RepeatableJvmFlags.FLAGS);
        zip.add("pom.xml", fill("pom.xml", values));
        zip.add(
                "README.md",
                readme(values, JunitCheckGenerator.tags(suite))
                        + ManualItem.notice(assignment.manual())
                                .map(notice -> "\n" + notice + "\n")
                                .orElse(""));
        zip.add(ALLOWED_JAVA, TextFileReader.read(InstallationPaths.home().resolve(ALLOWED_JAVA)));
        zip.add(".gitignore", fill("gitignore", values));
        zip.add(".gitattributes", fill("gitattributes", values));
        zip.addScript(LAUNCHER, fill("playmark.sh", values));
        zip.add("playmark.cmd", fill("playmark.cmd", values).replace("\n", "\r\n"));
        return zip.add(KitFileInventory.PATH, KitFileInventory.of(zip.files()).text());
    }

    private static String readme(Map<String, String> values, List<String> tags) {
        Map<String, String> all = new TreeMap<>(values);
        all.put("firstGroup", tags.stream().findFirst().orElse("NAME"));
        all.put("groups", tags.stream().map(tag -> "`" + tag + "`").collect(Collectors.joining(", ")));
        return fill("README.md", all);
    }

    static String fill(String template, Map<String, ?> values) {
        return ResourceTemplate.fill(StudentKitBuilder.class, template, values);
    }

    static String version(byte[] content) {
        return KitFileInventory.hash(content).substring(0, VERSION_LENGTH);
    }

    private static void addStarter(ZipBuilder zip, Assignment assignment) {
        Path starter = assignment.starter();
        Path file = assignment.file();
        if (starter == null) {
            throw new InputException(file, 1, "a kit needs 'starter', the folder that students start from");
        }
        Path standard = starter.resolve(UnpackedKit.SOURCES);
        Path taken = Files.isDirectory(standard.resolve("main/java")) ? standard : starter;
        Path reference = assignment.reference();
        if (assignment.folder().startsWith(taken)
                || (reference != null && (reference.startsWith(taken) || taken.startsWith(reference)))) {
            throw new InputException(
                    file, 1, "the starter overlaps the reference or the scenarios, so a kit would give them away");
        }
        zip.addAll(
                UnpackedKit.SOURCES + "/",
                taken.equals(standard) ? FileTreeReader.read(standard, any -> true) : laidOut(starter));
    }

    /** Puts a starter of loose files where Maven looks for them. */
    private static Map<String, byte[]> laidOut(Path starter) {
        SubmissionSources sources = SubmissionReader.read(starter);
        if (sources.refusal() != null) {
            throw new InputException(starter, sources.refusal());
        }
        var files = new ZipBuilder();
        sources.main().forEach((path, text) -> files.add("main/java/" + path, text));
        sources.tests().forEach((path, text) -> files.add("test/java/" + path, text));
        return files.files();
    }
}
