package playmark.grader.kit;

import java.io.File;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;
import playmark.engine.Game;
import playmark.grader.input.FileTree;
import playmark.grader.install.CodeJar;
import playmark.grader.install.Skeleton;
import playmark.grader.output.AtomicFile;
import playmark.grader.output.Scratch;
import playmark.grader.output.Zip;

/**
 * One game's skeleton as a Maven artifact, with sources and Javadoc.
 *
 * @param version changes with the content, because Maven never fetches a version twice
 * @param files by their paths in a repository
 */
record SkeletonArtifact(String version, Map<String, byte[]> files) {
    static SkeletonArtifact of(Game game) {
        var skeleton = new Skeleton(game);
        var sources = new Zip();
        skeleton.sources().entrySet().stream()
                .filter(file -> skeleton.isForStudents(file.getKey()))
                .forEach(file -> sources.add(file.getKey(), file.getValue()));
        Map<String, byte[]> classes = skeleton.classes();
        classes.keySet().removeIf(path -> !skeleton.isForStudents(path));
        Zip jars = new Zip()
                .add(
                        ".jar",
                        CheckerJar.offering(game, new Zip().addAll("", classes)).bytes())
                .add("-sources.jar", sources.bytes())
                .add("-javadoc.jar", javadoc(skeleton.studentPackages(), sources.files()));
        String version = "1-" + StudentKit.version(jars.bytes());
        jars.add(".pom", StudentKit.fill("skeleton-pom.xml", Map.of("game", game.id(), "skeletonVersion", version)));

        String name = game.id() + "-skeleton";
        String stem = "playmark/" + name + "/" + version + "/" + name + "-" + version;
        var repository = new Zip().addAll(stem, jars.files());
        jars.files().forEach((ending, bytes) -> repository.add(stem + ending + ".sha1", DigestUtils.sha1Hex(bytes)));
        return new SkeletonArtifact(version, repository.files());
    }

    /** Documents the packages that students use. */
    private static byte[] javadoc(List<String> packages, Map<String, byte[]> sources) {
        ToolProvider javadoc = ToolProvider.findFirst("javadoc")
                .orElseThrow(() -> new IllegalStateException("this Java has no javadoc: publishing needs a JDK"));
        try (Scratch scratch = Scratch.create()) {
            Path in = scratch.folder().resolve("sources");
            Path out = scratch.folder().resolve("pages");
            sources.forEach((path, bytes) -> AtomicFile.write(in.resolve(path), bytes));
            var log = new StringWriter();
            List<String> arguments = new ArrayList<>(List.of(
                    "-locale",
                    "en_US",
                    "-encoding",
                    "UTF-8",
                    "-docencoding",
                    "UTF-8",
                    "-quiet",
                    "-notimestamp",
                    "-noindex",
                    "-nohelp",
                    "-Xdoclint:none",
                    "-sourcepath",
                    in.toString(),
                    "-classpath",
                    CodeJar.classPath().stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)),
                    "-d",
                    out.toString()));
            arguments.addAll(packages);
            int status = javadoc.run(new PrintWriter(log), new PrintWriter(log), arguments.toArray(String[]::new));
            if (status != 0) {
                throw new IllegalStateException("javadoc failed on the skeleton:\n" + log);
            }
            return new Zip().addAll("", FileTree.read(out, any -> true)).bytes();
        }
    }
}
