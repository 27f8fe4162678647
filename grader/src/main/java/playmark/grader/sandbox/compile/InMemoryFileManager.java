package playmark.grader.sandbox.compile;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;
import playmark.grader.base.bytecode.CompiledClasses;

/** Shows javac a chosen part of our class path and some classes in memory, and keeps what it writes. */
final class InMemoryFileManager extends ForwardingJavaFileManager<JavaFileManager> {
    private static final URI NOWHERE = URI.create("memory:/file");

    private final Predicate<String> visiblePackage;
    private final CompiledClasses given;
    private final Map<String, byte[]> written = new TreeMap<>();

    InMemoryFileManager(JavaFileManager files, Predicate<String> visiblePackage, CompiledClasses given) {
        super(files);
        this.visiblePackage = visiblePackage;
        this.given = given;
    }

    CompiledClasses written() {
        return new CompiledClasses(written);
    }

    @Override
    public Iterable<JavaFileObject> list(
            Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse) throws IOException {
        if (location != StandardLocation.CLASS_PATH) {
            return super.list(location, packageName, kinds, recurse);
        }
        List<JavaFileObject> found = new ArrayList<>();
        if (visiblePackage.test(packageName)) {
            super.list(location, packageName, Set.of(JavaFileObject.Kind.CLASS), recurse)
                    .forEach(found::add);
        }
        given.byName().forEach((name, bytes) -> {
            if (name.substring(0, Math.max(0, name.lastIndexOf('.'))).equals(packageName)) {
                found.add(new ClassFile(name, bytes));
            }
        });
        return found;
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return file instanceof ClassFile inMemory ? inMemory.getName() : super.inferBinaryName(location, file);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
            Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
        return new SimpleJavaFileObject(NOWHERE, kind) {
            @Override
            public OutputStream openOutputStream() {
                return new ByteArrayOutputStream() {
                    @Override
                    public void close() {
                        written.put(className, toByteArray());
                    }
                };
            }
        };
    }

    /** A source file's text under its path. */
    static final class Source extends SimpleJavaFileObject {
        private final String path;
        private final String text;

        Source(String path, String text) {
            super(NOWHERE, Kind.SOURCE);
            this.path = path;
            this.text = text;
        }

        String path() {
            return path;
        }

        String text() {
            return text;
        }

        @Override
        public String getName() {
            return CompileError.fileName(path);
        }

        @Override
        public URI toUri() {
            try {
                return new URI("memory", null, "/" + path, null);
            } catch (URISyntaxException e) {
                throw new IllegalArgumentException(e);
            }
        }

        /** A file that was renamed on its way to us still compiles. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return kind == Kind.SOURCE
                    && (!simpleName.endsWith("-info") || getName().equals(simpleName + ".java"));
        }

        @Override
        public String getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }
    }

    private static final class ClassFile extends SimpleJavaFileObject {
        private final String binaryName;
        private final byte[] bytes;

        ClassFile(String binaryName, byte[] bytes) {
            super(NOWHERE, Kind.CLASS);
            this.binaryName = binaryName;
            this.bytes = bytes;
        }

        @Override
        public String getName() {
            return binaryName;
        }

        @Override
        public InputStream openInputStream() {
            return new ByteArrayInputStream(bytes);
        }
    }
}
