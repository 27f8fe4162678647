package playmark.grader.authoring.publish;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.reflect.Guard;
import com.github.mustachejava.reflect.MissingWrapper;
import com.github.mustachejava.reflect.ReflectionObjectHandler;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import playmark.text.Resources;

/** Fills in a Mustache template that is not HTML. The caller escapes values for the file's language. */
public final class ResourceTemplate {
    private ResourceTemplate() {}

    /** The resource beside a class, with Unix line ends. */
    public static String fill(Class<?> neighbour, String name, Map<String, ?> values) {
        var factory = new DefaultMustacheFactory(file -> new StringReader(Resources.text(neighbour, file))) {
            @Override
            public void encode(String value, Writer writer) {
                new PrintWriter(writer).write(value);
            }
        };
        factory.setObjectHandler(new ReflectionObjectHandler() {
            @Override
            protected MissingWrapper createMissingWrapper(String blank, List<Guard> guards) {
                throw new IllegalStateException(name + " has no value for " + blank);
            }
        });
        return factory.compile(name).execute(new StringWriter(), values).toString();
    }
}
