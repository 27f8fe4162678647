package playmark.grader.feedback.html;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.Mustache;
import com.github.mustachejava.MustacheResolver;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.Writer;
import java.util.Arrays;
import java.util.Base64;
import java.util.Map;
import org.apache.commons.codec.digest.DigestUtils;
import playmark.grader.base.text.TerminalSafeText;
import playmark.text.Resources;

/**
 * A template with its styles and scripts, which renders to one file that works offline. The page's security policy
 * allows those styles and scripts alone, so a template can have no {@code style} or {@code onclick} attribute.
 */
public final class OfflinePageTemplate {
    private final Mustache frame;
    private final Mustache body;
    private final String style;
    private final String script;
    private final Map<String, String> inlined;

    /**
     * Loads a page from the resources beside a class, where the template's partials are too.
     *
     * @param assets {@code .css} and {@code .js} files, which follow the base stylesheet in this order
     */
    public OfflinePageTemplate(Class<?> owner, String template, String... assets) {
        this(
                compile(OfflinePageTemplate.class, "frame.mustache"),
                compile(owner, template),
                Resources.text(OfflinePageTemplate.class, "base.css") + joined(owner, assets, ".css"),
                joined(owner, assets, ".js"));
    }

    private OfflinePageTemplate(Mustache frame, Mustache body, String style, String script) {
        this.frame = frame;
        this.body = body;
        this.style = style;
        this.script = script;
        inlined = Map.of(
                "style",
                style,
                "styleSource",
                source(style),
                "script",
                script,
                "scriptSource",
                script.isEmpty() ? "'none'" : source(script));
    }

    /** The same page with more styles and scripts after its own. */
    OfflinePageTemplate with(String moreStyle, String moreScript) {
        return new OfflinePageTemplate(frame, body, style + "\n" + moreStyle, script + "\n" + moreScript);
    }

    /** Renders a model made of maps, records, lists, strings, numbers and booleans. Every value in it stays text. */
    public String render(String title, Map<String, ?> model) {
        // What execute returns is only a wrapper of the writer, once a partial has included itself.
        var content = new StringWriter();
        body.execute(content, model);
        Object[] scopes = {inlined, Map.of("title", title, "content", content.toString())};
        return frame.execute(new StringWriter(), scopes).toString();
    }

    private static Mustache compile(Class<?> owner, String name) {
        MustacheResolver resolver =
                file -> new StringReader(Resources.text(owner, file).stripTrailing());
        var factory = new DefaultMustacheFactory(resolver) {
            @Override
            public void encode(String value, Writer writer) {
                super.encode(TerminalSafeText.safe(value), writer);
            }
        };
        return factory.compile(name);
    }

    private static String joined(Class<?> owner, String[] assets, String extension) {
        return Resources.text(
                owner,
                Arrays.stream(assets).filter(name -> name.endsWith(extension)).toArray(String[]::new));
    }

    private static String source(String text) {
        return "'sha256-" + Base64.getEncoder().encodeToString(DigestUtils.sha256(text)) + "'";
    }
}
