package playmark.grader.base.read;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectStreamException;
import java.io.StreamCorruptedException;
import java.util.Objects;

/** Reads serialised records from a source that is not trusted, and builds nothing but our data and plain collections. */
public final class SafeDeserialiser {
    private static final String DATA_ONLY =
            "maxdepth=20;playmark.**;java.util.*;java.time.*;java.lang.Object;java.lang.String;"
                    + "java.lang.Enum;java.lang.Number;java.lang.Integer;java.lang.Long;java.lang.Double;!*";

    private SafeDeserialiser() {}

    /** Throws an {@link ObjectStreamException} for whatever is wrong with the bytes. */
    public static Object read(byte[] bytes) throws ObjectStreamException {
        try (var objects = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
            // An array is made before it is read, so a few bytes could otherwise claim the whole heap.
            objects.setObjectInputFilter(
                    ObjectInputFilter.Config.createFilter("maxarray=" + bytes.length + ";" + DATA_ONLY));
            return Objects.requireNonNull(objects.readObject(), "it holds nothing");
        } catch (IOException | ClassNotFoundException | RuntimeException damaged) {
            var refusal = new StreamCorruptedException(damaged.toString());
            refusal.initCause(damaged);
            throw refusal;
        }
    }
}
