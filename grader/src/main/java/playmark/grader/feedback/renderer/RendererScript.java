package playmark.grader.feedback.renderer;

import playmark.text.Resources;

/** The script that draws frames on a canvas. Its first lines document its API. */
public final class RendererScript {
    private RendererScript() {}

    /** The whole script, in which each file may use those before it. A page loads the game's art script after it. */
    public static String script() {
        return Resources.text(
                RendererScript.class,
                "renderer.js",
                "frames.js",
                "geometry.js",
                "painter.js",
                "tracker.js",
                "brushes.js",
                "notes.js");
    }
}
