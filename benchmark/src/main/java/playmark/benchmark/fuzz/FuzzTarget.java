package playmark.benchmark.fuzz;

import java.io.ObjectStreamException;
import java.nio.file.Path;
import java.util.Locale;
import playmark.grader.base.read.ContentHash;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.skeleton.BadLevelException;

/** Jazzer's way in. The system property {@code parser} says which is fuzzed. */
public final class FuzzTarget {
    private static final FuzzedParser PARSER =
            FuzzedParser.valueOf(System.getProperty("parser").toUpperCase(Locale.ROOT));

    private FuzzTarget() {}

    /** Writes the parser's valid samples into a folder, for Jazzer to start from. */
    public static void main(String[] args) {
        PARSER.samples()
                .forEach(sample -> AtomicFileWriter.write(
                        Path.of(args[0], new ContentHash().add(sample).hex()), sample));
    }

    /** Reads the assignments and loads the parser before any input is timed. */
    public static void fuzzerInitialize() throws BadLevelException, ObjectStreamException {
        PARSER.check(new byte[0]);
    }

    public static void fuzzerTestOneInput(byte[] input) throws BadLevelException, ObjectStreamException {
        PARSER.check(input);
    }
}
