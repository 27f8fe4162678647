package playmark.grader.worker;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;

/** One end of the pipes between the parent and a worker. A message is a length, then a serialised record. */
final class Wire {
    private static final int LARGEST_MESSAGE = 64 << 20;

    /** A worker has run a student's code, so nothing but our own data and plain collections is believed. */
    private static final ObjectInputFilter DATA_ONLY = ObjectInputFilter.Config.createFilter(
            "maxdepth=20;maxarray=" + LARGEST_MESSAGE + ";playmark.**;java.util.*;java.time.*;java.lang.Object;"
                    + "java.lang.String;java.lang.Enum;java.lang.Number;java.lang.Integer;java.lang.Long;"
                    + "java.lang.Double;!*");

    private final DataInputStream in;
    private final DataOutputStream out;

    Wire(InputStream in, OutputStream out) {
        this.in = new DataInputStream(in);
        this.out = new DataOutputStream(out);
    }

    synchronized void send(Serializable message) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var objects = new ObjectOutputStream(bytes)) {
            objects.writeObject(message);
        }
        out.writeInt(bytes.size());
        bytes.writeTo(out);
        out.flush();
    }

    /** Waits for a message, and throws when the other end has gone. */
    Object receive() throws IOException {
        int length = in.readInt();
        if (length < 0 || length > LARGEST_MESSAGE) {
            throw new IOException("a message of " + length + " bytes is too large");
        }
        byte[] bytes = new byte[length];
        in.readFully(bytes);
        try (var objects = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
            objects.setObjectInputFilter(DATA_ONLY);
            return objects.readObject();
        } catch (ClassNotFoundException e) {
            throw new IOException(e);
        }
    }
}
