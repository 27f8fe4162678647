package playmark.grader.grading.intake;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;
import java.util.function.IntConsumer;

/** A read-only view of a channel that tells a meter the size of each read. */
record MeteredChannel(SeekableByteChannel channel, IntConsumer meter) implements SeekableByteChannel {
    @Override
    public int read(ByteBuffer buffer) throws IOException {
        int bytes = channel.read(buffer);
        meter.accept(Math.max(0, bytes));
        return bytes;
    }

    @Override
    public long position() throws IOException {
        return channel.position();
    }

    @Override
    public SeekableByteChannel position(long position) throws IOException {
        channel.position(position);
        return this;
    }

    @Override
    public long size() throws IOException {
        return channel.size();
    }

    @Override
    public int write(ByteBuffer buffer) {
        throw new NonWritableChannelException();
    }

    @Override
    public SeekableByteChannel truncate(long size) {
        throw new NonWritableChannelException();
    }

    @Override
    public boolean isOpen() {
        return channel.isOpen();
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
