package playmark.grader.display;

import playmark.text.Resources;

/** The script that draws frames on a canvas. Its first lines document its API. */
public final class Renderer {
    private Renderer() {}

    /** The text of {@code renderer.js}. A page needs it and the game's art script, in either order. */
    public static String script() {
        return Resources.text(Renderer.class, "renderer.js");
    }
}
