package playmark.grader.base.install;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import playmark.arcade.ArcadeWorld;
import playmark.engine.Game;
import playmark.grader.base.read.FileTreeReader;
import playmark.skeleton.GameWorld;
import playmark.text.Decoding;

/** The provided code that goes with one game: the skeleton's core and that game's own classes. */
public final class SkeletonFiles {
    private static final String ARCADE = ArcadeWorld.class.getPackageName();

    private final Game game;
    private final List<String> otherGames;

    public SkeletonFiles(Game game) {
        this.game = game;
        otherGames = GameLibrary.all().stream()
                .filter(other -> !other.studentPackage().equals(game.studentPackage()))
                .map(other -> other.studentPackage().replace('.', '/') + "/")
                .toList();
    }

    /** The packages that the game's students use. */
    public List<String> studentPackages() {
        String core = GameWorld.class.getPackageName();
        return game.board().grid()
                ? List.of(core, game.studentPackage())
                : List.of(core, ARCADE, game.studentPackage());
    }

    /** Whether a file is of any use to the game's students. A grid game has none for free movement. */
    public boolean isForStudents(String path) {
        return !game.board().grid() || !path.startsWith(ARCADE.replace('.', '/') + "/");
    }

    /** Whether a path on the class path belongs to another game. */
    public boolean isOtherGames(String path) {
        return otherGames.stream().anyMatch(path::startsWith);
    }

    /** The source texts by path. There are none in a copy of Playmark that has no assignments. */
    public Map<String, String> sources() {
        Map<String, String> sources = new TreeMap<>();
        FileTreeReader.read(InstallationPaths.home().resolve("student-template/src/main/java"), this::isProvided)
                .forEach((path, bytes) -> sources.put(path, Decoding.text(bytes)));
        GameLibrary.codeOf(game).ifPresent(own -> sources.putAll(own.sources()));
        return sources;
    }

    /** The class files and resources by path. */
    public SortedMap<String, byte[]> classes() {
        SortedMap<String, byte[]> classes = builtInClasses();
        GameLibrary.codeOf(game).ifPresent(own -> classes.putAll(own.classes()));
        return classes;
    }

    private SortedMap<String, byte[]> builtInClasses() {
        Path code = InstallationPaths.codeOf(Game.class);
        if (Files.isDirectory(code)) {
            return FileTreeReader.read(code, this::isProvided);
        }
        try (FileSystem jar = FileSystems.newFileSystem(code)) {
            SortedMap<String, byte[]> files = new TreeMap<>();
            FileTreeReader.read(jar.getPath("/playmark"), path -> isProvided("playmark/" + path))
                    .forEach((path, bytes) -> files.put("playmark/" + path, bytes));
            return files;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private boolean isProvided(String path) {
        return isForAnyGame(path) && !isOtherGames(path);
    }

    /** Whether a path on the class path is of the skeleton or of some game, rather than the grader's or a library's. */
    public static boolean isForAnyGame(String path) {
        return path.startsWith("playmark/") && !path.startsWith("playmark/grader/");
    }
}
