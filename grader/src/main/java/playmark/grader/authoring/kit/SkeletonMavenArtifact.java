package playmark.grader.authoring.kit;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import org.apache.commons.codec.digest.DigestUtils;
import playmark.engine.Game;
import playmark.grader.base.install.GameLibrary;
import playmark.grader.base.install.SkeletonFiles;
import playmark.grader.base.read.FileTreeReader;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.base.write.TemporaryFolder;
import playmark.grader.base.write.ZipBuilder;

/**
 * One game's skeleton as a Maven artifact, with sources and Javadoc.
 *
 * @param version changes with the content, because Maven never fetches a version twice
 * @param files by their paths in a repository
 */
record SkeletonMavenArtifact(String version, Map<String, byte[]> files) {
    static SkeletonMavenArtifact of(Game game) {
        var skeleton = new SkeletonFiles(game);
        var sources = new ZipBuilder();
        skeleton.sources().entrySet().stream()
                .filter(file -> skeleton.isForStudents(file.getKey()))
                .forEach(file -> sources.add(file.getKey(), file.getValue()));
        Map<String, byte[]> classes = skeleton.classes();
        classes.keySet().removeIf(path -> !skeleton.isForStudents(path));
        ZipBuilder jars = new ZipBuilder()
                .add(
                        ".jar",
                        CheckerJarBuilder.offering(game, new ZipBuilder().addAll("", classes))
                                .bytes())
                .add("-sources.jar", sources.bytes())
                .add("-javadoc.jar", javadoc(skeleton.studentPackages(), sources.files()));
        String version = "1-" + StudentKitBuilder.version(jars.bytes());
        jars.add(
                ".pom",
                StudentKitBuilder.fill("skeleton-pom.xml", Map.of("game", game.id(), "skeletonVersion", version)));

        String name = game.id() + "-skeleton";
        String stem = "playmark/" + name + "/" + version + "/" + name + "-" + version;
        var repository = new ZipBuilder().addAll(stem, jars.files());
        jars.files().forEach((ending, bytes) -> repository.add(stem + ending + ".sha1", DigestUtils.sha1Hex(bytes)));
        return new SkeletonMavenArtifact(version, repository.files());
    }

    /** Documents the packages that students use. */
    private static byte[] javadoc(List<String> packages, Map<String, byte[]> sources) {
        ToolProvider javadoc = ToolProvider.findFirst("javadoc")
                .orElseThrow(() -> new IllegalStateException("this Java has no javadoc: publishing needs a JDK"));
        try (TemporaryFolder scratch = TemporaryFolder.create()) {
            Path in = scratch.folder().resolve("sources");
            Path out = scratch.folder().resolve("pages");
            sources.forEach((path, bytes) -> AtomicFileWriter.write(in.resolve(path), bytes));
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
                    GameLibrary.classPath(),
                    "-d",
                    out.toString()));
            arguments.addAll(packages);
            int status = javadoc.run(new PrintWriter(log), new PrintWriter(log), arguments.toArray(String[]::new));
            if (status != 0) {
                throw new IllegalStateException("javadoc failed on the skeleton:\n" + log);
            }
            return new ZipBuilder()
                    .addAll("", FileTreeReader.read(out, any -> true))
                    .bytes();
        }
    }
}
