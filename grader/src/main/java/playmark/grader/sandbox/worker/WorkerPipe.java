package playmark.grader.sandbox.worker;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import org.apache.commons.lang3.SerializationUtils;
import playmark.grader.base.read.SafeDeserialiser;

/** One end of the pipes between the parent and a worker. A message is a length, a flag, and plain bytes or a serialised record. */
final class WorkerPipe {
    /** Which end this is, and so what it reads. */
    enum End {
        PARENT(16 << 20),
        WORKER(64 << 20);

        private final int largestMessageRead;

        End(int largestMessageRead) {
            this.largestMessageRead = largestMessageRead;
        }
    }

    private final DataInputStream in;
    private final DataOutputStream out;
    private final End end;

    WorkerPipe(InputStream in, OutputStream out, End end) {
        this.end = end;
        this.in = new DataInputStream(in);
        this.out = new DataOutputStream(out);
    }

    synchronized void send(Serializable message) throws IOException {
        byte[] bytes = message instanceof byte[] plain ? plain : SerializationUtils.serialize(message);
        if (bytes.length > (end == End.PARENT ? End.WORKER : End.PARENT).largestMessageRead) {
            throw new TooLargeException(bytes.length);
        }
        out.writeInt(bytes.length);
        out.writeBoolean(message instanceof byte[]);
        out.write(bytes);
        out.flush();
    }

    /** Waits for a message, and throws when the other end has gone. */
    Object receive() throws IOException {
        int length = in.readInt();
        if (length < 0 || length > end.largestMessageRead) {
            throw new TooLargeException(length);
        }
        boolean plain = in.readBoolean();
        byte[] bytes = new byte[length];
        in.readFully(bytes);
        if (plain) {
            return bytes;
        }

        // A worker trusts its parent, whose conditions may be nested deeper than a worker's replies are allowed to be.
        return end == End.WORKER ? SerializationUtils.deserialize(bytes) : SafeDeserialiser.read(bytes);
    }

    /** A message was neither sent nor read. */
    static final class TooLargeException extends IOException {
        private static final long serialVersionUID = 1L;

        TooLargeException(int bytes) {
            super("a message of " + bytes + " bytes is too large");
        }
    }
}
