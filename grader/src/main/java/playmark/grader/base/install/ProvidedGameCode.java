package playmark.grader.base.install;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import playmark.engine.Game;
import playmark.grader.base.read.ContentHash;
import playmark.grader.base.read.FileTreeReader;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.base.write.TemporaryFolder;
import playmark.grader.base.write.ZipBuilder;
import playmark.text.Decoding;

/**
 * The provided code of an instructor's own game, compiled.
 *
 * @param packageName the one package that holds it
 * @param files its sources and resources, by path
 */
record ProvidedGameCode(String packageName, SortedMap<String, byte[]> files, Path jar) {
    private static final Pattern PLACE = Pattern.compile("playmark/([a-z][a-z0-9]*)/[^/]+");
    private static final Pattern GAME_CLASS = Pattern.compile("class\\s+(\\w+)\\s+implements\\s+Game\\b");
    private static final int MOST_ERRORS = 10;

    /** Compiles a folder, unless the cache has it. Whatever is wrong with it is an {@link InputException}. */
    static ProvidedGameCode of(Path folder) {
        SortedMap<String, byte[]> files = FileTreeReader.read(folder, any -> true);
        Set<String> names = files.keySet().stream()
                .map(path -> PLACE.matcher(path).matches() ? path.split("/", -1)[1] : "")
                .collect(Collectors.toSet());
        if (names.size() != 1 || names.contains("")) {
            throw new InputException(
                    folder, "a game's provided files must all lie in one folder, playmark/NAME, in lower case");
        }
        String packageName = "playmark." + names.iterator().next();
        if (!GameLibrary.isFree(packageName)) {
            throw new InputException(
                    folder, "the package " + packageName + " is Playmark's own; give the game another");
        }
        var hash = new ContentHash().add(BuildId.get());
        files.forEach((path, bytes) -> hash.add(path).add(bytes));
        var code =
                new ProvidedGameCode(packageName, files, GameLibrary.jarFolder().resolve(hash.hex() + ".jar"));
        if (!Files.exists(code.jar)) {
            byte[] compiled = code.compile(folder).bytes();
            AtomicFileWriter.writeShared(code.jar, partial -> Files.write(partial, compiled));
        }
        return code;
    }

    Map<String, String> sources() {
        Map<String, String> sources = new TreeMap<>();
        files.forEach((path, bytes) -> {
            if (path.endsWith(".java")) {
                sources.put(path, Decoding.text(bytes));
            }
        });
        return sources;
    }

    /** Its class files and resources, by path. */
    SortedMap<String, byte[]> classes() {
        try (FileSystem packed = FileSystems.newFileSystem(jar)) {
            return FileTreeReader.read(packed.getPath("/"), path -> path.startsWith("playmark/"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private ZipBuilder compile(Path folder) {
        Map<String, String> sources = sources();
        List<String> games = sources.values().stream()
                .flatMap(source -> GAME_CLASS.matcher(source).results())
                .map(found -> packageName + "." + found.group(1))
                .toList();
        if (games.size() != 1) {
            throw new InputException(folder, "needs exactly one class that 'implements Game', and has " + games.size());
        }
        try (TemporaryFolder scratch = TemporaryFolder.create()) {
            Path in = scratch.folder().resolve("sources");
            Path out = scratch.folder().resolve("classes");
            List<String> arguments = new ArrayList<>(List.of(
                    "--release",
                    "17",
                    "-g",
                    "-proc:none",
                    "-encoding",
                    "UTF-8",
                    "-Xmaxerrs",
                    Integer.toString(MOST_ERRORS),
                    "-d",
                    out.toString(),
                    "-cp",
                    GameLibrary.joined(AnswerFreeJar.classPath())));
            sources.forEach((path, text) -> {
                AtomicFileWriter.write(in.resolve(path), text);
                arguments.add(in.resolve(path).toString());
            });
            var log = new StringWriter();
            ToolProvider javac = ToolProvider.findFirst("javac").orElseThrow();
            if (javac.run(new PrintWriter(log), new PrintWriter(log), arguments.toArray(String[]::new)) != 0) {
                throw new InputException("The game's provided code does not compile:\n"
                        + log.toString()
                                .replace(in.toString(), TextFileReader.name(folder))
                                .strip());
            }
            SortedMap<String, byte[]> resources = new TreeMap<>(files);
            resources.keySet().removeAll(sources.keySet());
            return new ZipBuilder()
                    .addAll("", resources)
                    .addAll("", FileTreeReader.read(out, any -> true))
                    .add("META-INF/services/" + Game.class.getName(), games.get(0) + "\n");
        }
    }
}
