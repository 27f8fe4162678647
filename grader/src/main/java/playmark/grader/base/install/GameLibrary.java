package playmark.grader.base.install;

import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.exception.ExceptionUtils;
import playmark.engine.Game;
import playmark.grader.base.read.InputException;
import playmark.grader.base.text.Phrases;

/**
 * The games that this process knows, and the class path on which it and its workers find them. Each is a {@link Game}
 * service there: a built-in one in Playmark's jar, and an instructor's own in a jar that is compiled when it is first met.
 */
public final class GameLibrary {
    private static final Set<String> CORE = Set.of("arcade", "checks", "engine", "grader", "skeleton", "stage", "text");
    private static final Map<String, ProvidedGameCode> OWN = new TreeMap<>();
    private static ClassLoader loader = Game.class.getClassLoader();

    private GameLibrary() {}

    /** The built-in ones first. */
    public static synchronized List<Game> all() {
        return ServiceLoader.load(Game.class, loader).stream()
                .map(ServiceLoader.Provider::get)
                .toList();
    }

    /** Adds the game whose provided code is in a folder, in place of any other version of it. */
    public static synchronized Game add(Path folder) {
        ProvidedGameCode code = ProvidedGameCode.of(folder);
        ProvidedGameCode before = OWN.put(code.packageName(), code);
        if (before == null || !before.jar().equals(code.jar())) {
            reload();
        }
        try {
            Game game = all().stream()
                    .filter(each -> each.getClass().getPackageName().equals(code.packageName()))
                    .findFirst()
                    .orElseThrow();
            // What every command asks is asked now, so that a fault is reported against the folder.
            List<Object> unused = List.of(
                    game.id(),
                    game.title(),
                    game.board(),
                    game.sprites(),
                    game.sounds(),
                    game.keys(),
                    game.dice(),
                    game.art(),
                    game.defaultOptions());
            return game;
        } catch (RuntimeException | LinkageError | ServiceConfigurationError broken) {
            Throwable cause = ExceptionUtils.getRootCause(broken);
            String why = faultIn(cause)
                    .orElse("its Game must be public, with a public constructor that takes nothing, and give no null: "
                            + cause);
            OWN.remove(code.packageName());
            reload();
            throw new InputException(folder, why);
        }
    }

    private static void reload() {
        loader = new URLClassLoader(
                OWN.values().stream()
                        .map(code -> Uncheck.get(() -> code.jar().toUri().toURL()))
                        .toArray(URL[]::new),
                Game.class.getClassLoader());
    }

    /** What to say of a failure, if it came about in an instructor's own game. */
    public static synchronized Optional<String> faultIn(Throwable failure) {
        return Arrays.stream(failure.getStackTrace())
                .filter(frame -> OWN.keySet().stream()
                        .anyMatch(name -> frame.getClassName().startsWith(name + ".")))
                .findFirst()
                .map(frame -> "the game's provided code failed at " + frame.getFileName() + ":" + frame.getLineNumber()
                        + ", which is the assignment's fault: " + failure);
    }

    /** Whether an instructor's game may have this package. */
    public static boolean isFree(String packageName) {
        return !CORE.contains(Phrases.simpleName(packageName))
                && Game.all().stream().noneMatch(game -> game.studentPackage().equals(packageName));
    }

    public static boolean isOwn(Game game) {
        return codeOf(game).isPresent();
    }

    static synchronized Optional<ProvidedGameCode> codeOf(Game game) {
        return Optional.ofNullable(OWN.get(game.getClass().getPackageName()));
    }

    /** Loads Playmark's classes and every game's. */
    public static synchronized ClassLoader loader() {
        return loader;
    }

    /** The same for another process, without the answers. */
    public static synchronized String classPath() {
        return joined(Stream.concat(
                        AnswerFreeJar.classPath().stream(),
                        OWN.values().stream().map(ProvidedGameCode::jar))
                .toList());
    }

    /** Changes whenever the code on that class path does. */
    public static synchronized String codeId() {
        return BuildId.get()
                + OWN.values().stream()
                        .map(code -> " " + code.jar().getFileName())
                        .collect(Collectors.joining());
    }

    /** Where instructors' games are kept, compiled. */
    public static Path jarFolder() {
        return CacheFolder.folder().resolve("games");
    }

    static String joined(List<Path> entries) {
        return entries.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }
}
