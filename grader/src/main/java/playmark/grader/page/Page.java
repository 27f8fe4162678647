package playmark.grader.page;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.Mustache;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Base64;
import java.util.Map;
import java.util.stream.Collectors;
import playmark.grader.report.PlainText;
import playmark.text.Decoding;

/**
 * A template with its styles and scripts, which renders to one file that works offline. The page's security policy
 * allows those styles and scripts alone, so a template can have no {@code style} or {@code onclick} attribute.
 */
public final class Page {
    private final Mustache frame;
    private final Mustache body;
    private final Map<String, String> inlined;

    /**
     * Loads a page from the resources beside a class.
     *
     * @param assets {@code .css} and {@code .js} files, which follow the base stylesheet in this order
     */
    public Page(Class<?> owner, String template, String... assets) {
        frame = compile(Page.class, "frame.mustache");
        body = compile(owner, template);
        String style = resource(Page.class, "base.css") + joined(owner, assets, ".css");
        String script = joined(owner, assets, ".js");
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

    /** Renders a model made of maps, lists, strings, numbers and booleans. Every value in it stays text. */
    public String render(String title, Map<String, ?> model) {
        String content = body.execute(new StringWriter(), model).toString();
        Object[] scopes = {inlined, Map.of("title", title, "content", content)};
        return frame.execute(new StringWriter(), scopes).toString();
    }

    private static Mustache compile(Class<?> owner, String name) {
        var factory = new DefaultMustacheFactory() {
            @Override
            public void encode(String value, Writer writer) {
                super.encode(PlainText.safe(value), writer);
            }
        };
        return factory.compile(new StringReader(resource(owner, name)), name);
    }

    private static String joined(Class<?> owner, String[] assets, String extension) {
        return Arrays.stream(assets)
                .filter(name -> name.endsWith(extension))
                .map(name -> resource(owner, name))
                .collect(Collectors.joining("\n"));
    }

    /** A browser hashes text with its line endings made plain, and decoding does the same. */
    private static String resource(Class<?> owner, String name) {
        try (InputStream in = owner.getResourceAsStream(name)) {
            if (in == null) {
                throw new IllegalStateException("the resource " + name + " is missing from the build");
            }
            return Decoding.text(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String source(String text) {
        try {
            byte[] hash = MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
            return "'sha256-" + Base64.getEncoder().encodeToString(hash) + "'";
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }
}
