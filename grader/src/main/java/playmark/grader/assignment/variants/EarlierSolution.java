package playmark.grader.assignment.variants;

import java.util.Map;
import playmark.grader.base.read.YamlNode;

/**
 * The reference of other rules than this term's, by which old work is known.
 *
 * @param title names those rules, such as {@code the public rules}
 * @param sources by path
 */
public record EarlierSolution(String title, Map<String, String> sources, String file) {
    /** Their folder, in the reference's. */
    public static final String FOLDER = "earlier";

    static EarlierSolution read(YamlNode root) {
        root.allowKeys("format", "title", "game");
        return new EarlierSolution(root.get("title").words(), CatalogueTrick.sources(root, "game"), root.file());
    }
}
