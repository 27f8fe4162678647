package playmark.grader.base.trace;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Reads what a {@link BinaryWriter} wrote, and throws a {@link BufferUnderflowException} past its end. */
public final class BinaryReader {
    private final List<String> words = new ArrayList<>();
    private final ByteBuffer in;

    public BinaryReader(byte[] bytes) {
        in = ByteBuffer.wrap(bytes);
    }

    public int number() {
        return in.getInt();
    }

    public double decimal() {
        return in.getDouble();
    }

    boolean flag() {
        return number() != 0;
    }

    public byte[] block() {
        int length = number();
        if (length < 0 || length > in.remaining()) {
            throw new BufferUnderflowException();
        }
        byte[] bytes = new byte[length];
        in.get(bytes);
        return bytes;
    }

    public String word() {
        int known = number();
        if (known < 0) {
            words.add(new String(block(), StandardCharsets.UTF_8));
        }
        return words.get(known < 0 ? words.size() - 1 : known);
    }

    public <T> List<T> list(Supplier<T> item) {
        List<T> items = new ArrayList<>();
        for (int left = number(); left > 0; left--) {
            items.add(item.get());
        }
        return List.copyOf(items);
    }

    public List<String> words() {
        return list(this::word);
    }

    public <T> SortedMap<String, T> map(Supplier<T> value) {
        SortedMap<String, T> map = new TreeMap<>();
        for (int left = number(); left > 0; left--) {
            map.put(word(), value.get());
        }
        return map;
    }
}
