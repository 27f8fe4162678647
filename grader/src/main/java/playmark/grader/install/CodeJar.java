package playmark.grader.install;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.jspecify.annotations.Nullable;
import playmark.grader.input.Digest;

/** Playmark's code without the assignments and their answers, which is all that a worker may have. */
public final class CodeJar {
    private static final Duration KEPT_UNUSED = Duration.ofDays(7);

    private static @Nullable List<Path> classPath;

    private CodeJar() {}

    /** A copy of the jar that holds code only. When run from class folders, as our tests are, the class path itself. */
    public static synchronized List<Path> classPath() {
        if (classPath == null) {
            Path code = Installation.code();
            try {
                classPath = Files.isDirectory(code) ? ownClassPath() : List.of(copyOf(code));
            } catch (IOException e) {
                throw new UncheckedIOException("cannot unpack the workers' code into " + Cache.folder(), e);
            }
        }
        return classPath;
    }

    /** The assignments inside class folders, which a sandbox must cover up. */
    public static List<Path> answersOnClassPath() {
        return classPath().stream()
                .map(entry -> entry.resolve(Installation.ASSIGNMENTS))
                .filter(Files::isDirectory)
                .toList();
    }

    private static List<Path> ownClassPath() {
        return Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> !entry.isEmpty())
                .map(entry -> Path.of(entry).toAbsolutePath().normalize())
                .toList();
    }

    private static Path copyOf(Path jar) throws IOException {
        Path folder = Files.createDirectories(Cache.folder().resolve("code-" + fingerprint(jar)));
        Files.setLastModifiedTime(folder, FileTime.from(Instant.now()));
        Path copy = folder.resolve("playmark-code.jar");
        if (!Files.isRegularFile(copy)) {
            Path partial = Files.createTempFile(folder, "code", ".partial");
            try (var in = org.apache.commons.compress.archivers.zip.ZipFile.builder()
                            .setPath(jar)
                            .get();
                    var out = new ZipArchiveOutputStream(partial)) {
                in.copyRawEntries(out, entry -> isCode(entry.getName()));
            }
            Files.move(partial, copy, StandardCopyOption.ATOMIC_MOVE);
            forgetUnusedCopies();
        }
        return copy;
    }

    private static boolean isCode(String entryName) {
        return !entryName.startsWith(Installation.ASSIGNMENTS + "/");
    }

    /** Names the code by its entries' checksums, which the jar's index already holds. */
    private static String fingerprint(Path jar) throws IOException {
        Digest digest = new Digest();
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            zip.stream().filter(entry -> isCode(entry.getName())).forEach(entry -> digest.add(entry.getCrc()));
        }
        return digest.hex().substring(0, 16);
    }

    private static void forgetUnusedCopies() throws IOException {
        try (Stream<Path> folders = Files.list(Cache.folder())) {
            for (Path folder : folders.toList()) {
                Instant used = Files.getLastModifiedTime(folder).toInstant();
                if (folder.getFileName().toString().startsWith("code-")
                        && used.plus(KEPT_UNUSED).isBefore(Instant.now())) {
                    Cache.delete(folder);
                }
            }
        }
    }
}
