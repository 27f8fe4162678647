package playmark.grader.display;

import java.util.List;
import java.util.stream.Collectors;
import playmark.text.Resources;

/** The script that draws frames on a canvas. Its first lines document its API. */
public final class Renderer {
    /** Each may use those before it. */
    private static final List<String> FILES =
            List.of("renderer.js", "frames.js", "geometry.js", "painter.js", "tracker.js");

    private Renderer() {}

    /** The whole script. A page needs it and the game's art script, in either order. */
    public static String script() {
        return FILES.stream().map(file -> Resources.text(Renderer.class, file)).collect(Collectors.joining("\n"));
    }
}
