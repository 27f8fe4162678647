package playmark.grader.assignment.designrules;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.write.TemporaryFolder;

/**
 * Hands class files to ArchUnit. It reads only {@code file:}, {@code jar:} and {@code jrt:} locations, and drops a
 * URL's own stream handler, so they pass through a private temporary folder.
 */
final class ArchUnitImporter {
    private ArchUnitImporter() {}

    static JavaClasses read(CompiledClasses classes) {
        try (var temporary = TemporaryFolder.create()) {
            int number = 0;
            for (byte[] bytes : classes.byName().values()) {
                // Numbered, because a class's name may be too long for a file, or differ from another's by case.
                Files.write(temporary.folder().resolve(number++ + ".class"), bytes);
            }
            return read(temporary.folder(), classes);
        } catch (IOException e) {
            throw new UncheckedIOException("the design rules need a temporary folder that can be written", e);
        }
    }

    private static JavaClasses read(Path folder, CompiledClasses classes) {
        JavaClasses imported = ArchConfiguration.withThreadLocalScope(configuration -> {
            // Resolving is slow, and would look for classes on the grader's own class path.
            configuration.unsetClassResolver();
            configuration.setResolveMissingDependenciesFromClassPath(false);
            return new ClassFileImporter().importPath(folder);
        });
        // ArchUnit only logs a file that it cannot read, which would silently change a grade.
        for (String name : classes.byName().keySet()) {
            if (!imported.contain(name) && !name.endsWith("-info")) {
                throw new IllegalStateException("ArchUnit could not read the class " + name);
            }
        }
        return imported;
    }
}
