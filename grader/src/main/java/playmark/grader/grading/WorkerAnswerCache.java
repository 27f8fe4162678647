package playmark.grader.grading;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import playmark.grader.base.install.GameLibrary;
import playmark.grader.base.read.SafeDeserialiser;
import playmark.grader.base.write.AtomicFileWriter;

/**
 * What workers have already answered about one submission, each answer under a hash of all that went into it. It is
 * only a cache: a file that is damaged, or that another build of Playmark wrote, is read as empty.
 */
public final class WorkerAnswerCache {
    private static final String WRITTEN_BY = "written by";

    private final Map<?, ?> stored;
    private final Map<String, Serializable> used = Collections.synchronizedMap(new HashMap<>());
    private volatile boolean grown;

    private WorkerAnswerCache(Map<?, ?> stored) {
        this.stored = stored;
    }

    public static WorkerAnswerCache none() {
        return new WorkerAnswerCache(Map.of());
    }

    public static WorkerAnswerCache read(Path file) {
        try (var packed = new InflaterInputStream(Files.newInputStream(file))) {
            // Inflated to the end first, where the checksum is.
            return SafeDeserialiser.read(packed.readAllBytes()) instanceof Map<?, ?> stored
                            && GameLibrary.codeId().equals(stored.get(WRITTEN_BY))
                    ? new WorkerAnswerCache(stored)
                    : none();
        } catch (IOException unusable) {
            return none();
        }
    }

    /** Whether a worker had to be asked for anything. */
    public boolean hasGrown() {
        return grown;
    }

    /** Stores the answers that were used since this was read. */
    public void write(Path file) {
        var bytes = new ByteArrayOutputStream();
        var deflater = new Deflater(Deflater.BEST_SPEED);
        try (var out = new ObjectOutputStream(new DeflaterOutputStream(bytes, deflater, 1 << 14))) {
            var all = new HashMap<>(used);
            all.put(WRITTEN_BY, GameLibrary.codeId());
            out.writeObject(all);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            deflater.end();
        }
        AtomicFileWriter.write(file, bytes.toByteArray());
    }

    <T extends Serializable> Optional<T> find(String key, Class<T> type) {
        Optional<T> found = Optional.<Object>ofNullable(used.containsKey(key) ? used.get(key) : stored.get(key))
                .filter(type::isInstance)
                .map(type::cast);
        found.ifPresent(answer -> used.put(key, answer));
        return found;
    }

    void add(String key, Serializable answer) {
        used.put(key, answer);
        grown = true;
    }

    public <T extends Serializable> T findOrAsk(String key, Class<T> type, Supplier<T> worker) {
        return find(key, type).orElseGet(() -> {
            T answer = worker.get();
            add(key, answer);
            return answer;
        });
    }
}
