package playmark.grader.base.read;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.codec.digest.DigestUtils;

/** A SHA-256 hash of a sequence of values, in which no two sequences run together. */
public final class ContentHash {
    private final MessageDigest sha = DigestUtils.getSha256Digest();

    public ContentHash add(long number) {
        sha.update(ByteBuffer.allocate(Long.BYTES).putLong(number).array());
        return this;
    }

    public ContentHash add(String text) {
        return add(text.getBytes(StandardCharsets.UTF_8));
    }

    public ContentHash add(byte[] bytes) {
        add(bytes.length);
        sha.update(bytes);
        return this;
    }

    /** Adds texts by their names, in whatever order the map has them. */
    public ContentHash add(Map<String, String> files) {
        add(files.size());
        new TreeMap<>(files).forEach((name, text) -> add(name).add(text));
        return this;
    }

    public String hex() {
        return HexFormat.of().formatHex(sha.digest());
    }
}
