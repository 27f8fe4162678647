package playmark.grader.base.install;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.read.FileTreeReader;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.base.write.TemporaryFolder;

/** Playmark's code without the assignments and their answers, which is all that a worker may have. */
public final class AnswerFreeJar {
    private static final Duration KEPT_UNUSED = Duration.ofDays(7);

    private static @Nullable List<Path> classPath;

    private AnswerFreeJar() {}

    /** A copy of the jar that holds code only. When run from class folders, as our tests are, the class path itself. */
    public static synchronized List<Path> classPath() {
        if (classPath == null) {
            Path code = InstallationPaths.code();
            try {
                classPath = Files.isDirectory(code) ? ownClassPath() : List.of(copyOf(code));
            } catch (IOException e) {
                throw new UncheckedIOException("cannot unpack the workers' code into " + CacheFolder.folder(), e);
            }
        }
        return classPath;
    }

    /** The assignments inside class folders, which a sandbox must cover up. */
    public static List<Path> answersOnClassPath() {
        return classPath().stream()
                .map(entry -> entry.resolve(InstallationPaths.ASSIGNMENTS))
                .filter(Files::isDirectory)
                .toList();
    }

    /** The files of a jar that holds code only. From class folders, its manifest points to the libraries instead. */
    public static Map<String, byte[]> files() {
        Path code = InstallationPaths.code();
        try {
            if (Files.isDirectory(code)) {
                Map<String, byte[]> files = FileTreeReader.read(code, AnswerFreeJar::isCode);
                files.put(JarFile.MANIFEST_NAME, manifestNamingLibraries());
                return files;
            }
            try (FileSystem jar = FileSystems.newFileSystem(code)) {
                return FileTreeReader.read(jar.getPath("/"), AnswerFreeJar::isCode);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static byte[] manifestNamingLibraries() throws IOException {
        var manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, "playmark.grader.app.cli.Playmark");
        manifest.getMainAttributes()
                .put(
                        Attributes.Name.CLASS_PATH,
                        ownClassPath().stream()
                                .filter(Files::isRegularFile)
                                .map(jar -> jar.toUri().toString())
                                .collect(Collectors.joining(" ")));
        var bytes = new ByteArrayOutputStream();
        manifest.write(bytes);
        return bytes.toByteArray();
    }

    private static List<Path> ownClassPath() {
        return Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> !entry.isEmpty())
                .map(entry -> Path.of(entry).toAbsolutePath().normalize())
                .toList();
    }

    private static Path copyOf(Path jar) throws IOException {
        Path folder = Files.createDirectories(CacheFolder.folder().resolve("code-" + BuildId.get()));
        Files.setLastModifiedTime(folder, FileTime.from(Instant.now()));
        Path copy = folder.resolve("playmark-code.jar");
        if (!Files.isRegularFile(copy)) {
            AtomicFileWriter.writeShared(copy, partial -> {
                try (var in = ZipFile.builder().setPath(jar).get();
                        var out = new ZipArchiveOutputStream(partial)) {
                    in.copyRawEntries(out, entry -> isCode(entry.getName()));
                }
            });
            forgetUnusedCopies();
        }
        return copy;
    }

    static boolean isCode(String entryName) {
        return !entryName.startsWith(InstallationPaths.ASSIGNMENTS + "/");
    }

    private static void forgetUnusedCopies() throws IOException {
        for (Path folder : FileTreeReader.list(CacheFolder.folder())) {
            Instant used = Files.getLastModifiedTime(folder).toInstant();
            if (folder.getFileName().toString().startsWith("code-")
                    && used.plus(KEPT_UNUSED).isBefore(Instant.now())) {
                TemporaryFolder.delete(folder);
            }
        }
    }
}
