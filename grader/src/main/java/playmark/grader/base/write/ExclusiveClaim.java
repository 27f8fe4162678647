package playmark.grader.base.write;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;

/** A right that one process has at a time. The system lets go of it however the process ends. */
public final class ExclusiveClaim {
    private ExclusiveClaim() {}

    /** Takes the right that an empty file stands for, unless another has it. */
    public static Optional<Closeable> on(Path file) {
        return OutputException.from(file, () -> {
            FileChannel lock = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (isTaken(lock)) {
                lock.close();
                return Optional.empty();
            }
            return Optional.of(lock);
        });
    }

    private static boolean isTaken(FileChannel lock) {
        try {
            return lock.tryLock() == null;
        } catch (OverlappingFileLockException inThisProcess) {
            return true;
        } catch (IOException noLocksOnThisFileSystem) {
            return false;
        }
    }
}
