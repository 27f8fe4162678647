package playmark.grader.base.read;

import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;

/** Reads serialised records from a source that is not trusted, and builds nothing but our data and plain collections. */
public final class SafeDeserialiser {
    private static final ObjectInputFilter DATA_ONLY = ObjectInputFilter.Config.createFilter(
            "maxdepth=20;maxarray=67108864;playmark.**;java.util.*;java.time.*;java.lang.Object;java.lang.String;"
                    + "java.lang.Enum;java.lang.Number;java.lang.Integer;java.lang.Long;java.lang.Double;!*");

    private SafeDeserialiser() {}

    public static ObjectInputStream open(InputStream in) throws IOException {
        var objects = new ObjectInputStream(in);
        objects.setObjectInputFilter(DATA_ONLY);
        return objects;
    }
}
