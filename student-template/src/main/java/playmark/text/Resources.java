package playmark.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Reads the text files that are built in beside a class. */
public final class Resources {
    private Resources() {}

    /** Joins resources in the order given, with plain line endings. A missing one is a fault of the build. */
    public static String text(Class<?> owner, String... names) {
        return Arrays.stream(names).map(name -> read(owner, name)).collect(Collectors.joining("\n"));
    }

    private static String read(Class<?> owner, String name) {
        try (InputStream in = owner.getResourceAsStream(name)) {
            if (in == null) {
                throw new IllegalStateException("the resource " + name + " is missing from the build");
            }
            return Decoding.text(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
