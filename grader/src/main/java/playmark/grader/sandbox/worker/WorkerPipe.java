package playmark.grader.sandbox.worker;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import playmark.grader.base.read.SafeDeserialiser;

/** One end of the pipes between the parent and a worker. A message is a length, then a serialised record. */
final class WorkerPipe {
    static final int LARGEST_REQUEST = 64 << 20;
    static final int LARGEST_REPLY = 16 << 20;

    private final DataInputStream in;
    private final DataOutputStream out;
    private final int largestIn;
    private final int largestOut;

    WorkerPipe(InputStream in, OutputStream out, int largestIn, int largestOut) {
        this.largestIn = largestIn;
        this.largestOut = largestOut;
        this.in = new DataInputStream(in);
        this.out = new DataOutputStream(out);
    }

    synchronized void send(Serializable message) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var objects = new ObjectOutputStream(bytes)) {
            objects.writeObject(message);
        }
        if (bytes.size() > largestOut) {
            throw new TooLargeException(bytes.size());
        }
        out.writeInt(bytes.size());
        bytes.writeTo(out);
        out.flush();
    }

    /** Waits for a message, and throws when the other end has gone. */
    Object receive() throws IOException {
        int length = in.readInt();
        if (length < 0 || length > largestIn) {
            throw new TooLargeException(length);
        }
        byte[] bytes = new byte[length];
        in.readFully(bytes);
        try (var objects = SafeDeserialiser.open(new ByteArrayInputStream(bytes))) {
            return objects.readObject();
        } catch (ClassNotFoundException e) {
            throw new IOException(e);
        }
    }

    /** A message was neither sent nor read. */
    static final class TooLargeException extends IOException {
        private static final long serialVersionUID = 1L;

        TooLargeException(int bytes) {
            super("a message of " + bytes + " bytes is too large");
        }
    }
}
