package playmark.grader.base.trace;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Writes what a {@link BinaryReader} reads. It fills a buffer because a data stream takes a lock for every byte, which
 * was a third of a replay's cost.
 */
public final class BinaryWriter {
    private final Map<String, Integer> words = new HashMap<>();
    private ByteBuffer out = ByteBuffer.allocate(1 << 13);

    private ByteBuffer room(int bytes) {
        if (out.remaining() < bytes) {
            out = ByteBuffer.allocate(2 * out.capacity() + bytes).put(out.flip());
        }
        return out;
    }

    public BinaryWriter number(int value) {
        room(Integer.BYTES).putInt(value);
        return this;
    }

    public BinaryWriter decimal(double value) {
        room(Double.BYTES).putDouble(value);
        return this;
    }

    BinaryWriter flag(boolean value) {
        return number(value ? 1 : 0);
    }

    public BinaryWriter block(byte[] bytes) {
        room(Integer.BYTES + bytes.length).putInt(bytes.length).put(bytes);
        return this;
    }

    /** A text is spelt out once, and is a number from then on. */
    public BinaryWriter word(String word) {
        Integer known = words.putIfAbsent(word, words.size());
        return known == null ? number(-1).block(word.getBytes(StandardCharsets.UTF_8)) : number(known);
    }

    public <T> BinaryWriter list(Collection<T> items, Consumer<T> item) {
        number(items.size());
        items.forEach(item);
        return this;
    }

    public BinaryWriter words(Collection<String> items) {
        return list(items, this::word);
    }

    public <T> BinaryWriter map(Map<String, T> map, Consumer<T> value) {
        return list(map.entrySet(), entry -> {
            word(entry.getKey());
            value.accept(entry.getValue());
        });
    }

    public byte[] bytes() {
        return Arrays.copyOf(out.array(), out.position());
    }
}
