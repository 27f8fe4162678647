package playmark.grader.kit;

import java.util.stream.Stream;
import playmark.engine.Game;
import playmark.grader.install.CodeJar;
import playmark.grader.install.Skeleton;
import playmark.grader.output.Zip;

/** The Playmark that students and platforms run: its code, one game, and no assignment. */
public final class CheckerJar {
    private CheckerJar() {}

    public static byte[] of(Game game) {
        var skeleton = new Skeleton(game);
        var jar = new Zip().addAll("", skeleton.classes());
        CodeJar.files().forEach((path, bytes) -> {
            if (!skeleton.isOtherGames(path) && !isForMutants(path)) {
                jar.add(path, bytes);
            }
        });
        return offering(game, jar).bytes();
    }

    /** PIT, which only an audit uses. A kit has no reference to audit. */
    static boolean isForMutants(String path) {
        return Stream.of("org/pitest/", "sun/pitest/", "META-INF/services/org.pitest.")
                .anyMatch(path::startsWith);
    }

    /** Makes a game the only one that a jar offers as a service. */
    static Zip offering(Game game, Zip jar) {
        return jar.add(
                "META-INF/services/" + Game.class.getName(), game.getClass().getName() + "\n");
    }
}
