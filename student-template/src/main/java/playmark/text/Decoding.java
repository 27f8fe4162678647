package playmark.text;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Turns a file's bytes into text, whichever editor saved it. */
public final class Decoding {
    private Decoding() {}

    /**
     * Reads UTF-8 or UTF-16, with or without a byte-order mark, and otherwise Windows-1252. The mark is dropped, and
     * every line ending becomes {@code \n}.
     */
    public static String text(byte[] bytes) {
        return plain(decode(bytes));
    }

    /** Drops a byte-order mark, and makes every line ending {@code \n}. */
    public static String plain(String text) {
        String unmarked = text.startsWith("\uFEFF") ? text.substring(1) : text;
        return unmarked.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
    }

    /** The {@link #plain} lines of a level, less blank ones at the end, and with spaces for no-break spaces. */
    public static List<String> lines(String text) {
        List<String> lines = plain(text).replace('\u00A0', ' ').lines().toList();
        int count = lines.size();
        while (count > 0 && lines.get(count - 1).isBlank()) {
            count--;
        }
        return lines.subList(0, count);
    }

    private static String decode(byte[] bytes) {
        if (bytes.length >= 2) {
            int first = bytes[0] & 0xFF;
            int second = bytes[1] & 0xFF;
            if ((first == 0xFF && second == 0xFE) || (first != 0 && second == 0)) {
                return new String(bytes, StandardCharsets.UTF_16LE);
            }
            if ((first == 0xFE && second == 0xFF) || (first == 0 && second != 0)) {
                return new String(bytes, StandardCharsets.UTF_16BE);
            }
        }
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
        } catch (CharacterCodingException notUtf8) {
            return new String(bytes, Charset.forName("windows-1252"));
        }
    }
}
