package playmark.grader.authoring.kit;

import playmark.engine.Game;
import playmark.grader.base.install.AnswerFreeJar;
import playmark.grader.base.install.SkeletonFiles;
import playmark.grader.base.write.ZipBuilder;

/** The Playmark that students and platforms run: its code, one game, and no assignment. */
public final class CheckerJarBuilder {
    /** It is large, and only a class is read with it. */
    private static final String GIT_LIBRARY = "org/eclipse/jgit/";

    private CheckerJarBuilder() {}

    public static byte[] of(Game game) {
        var skeleton = new SkeletonFiles(game);
        var jar = new ZipBuilder().addAll("", skeleton.classes());
        AnswerFreeJar.files().forEach((path, bytes) -> {
            if (!skeleton.isOtherGames(path) && !path.startsWith(GIT_LIBRARY)) {
                jar.add(path, bytes);
            }
        });
        return offering(game, jar).bytes();
    }

    /** Makes a game the only one that a jar offers as a service. */
    static ZipBuilder offering(Game game, ZipBuilder jar) {
        return jar.add(
                "META-INF/services/" + Game.class.getName(), game.getClass().getName() + "\n");
    }
}
