package playmark.grader.base.install;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What Playmark needs of the Java that runs it. Each method gives what is lacking, in words for its user. */
public final class JdkRequirements {
    private static final List<String> MODULES = List.of("jdk.compiler", "jdk.httpserver", "jdk.zipfs");
    private static final int OLDEST = 17;

    private JdkRequirements() {}

    /** Asked before any work, so that a missing compiler is never taken for code that does not compile. */
    public static Optional<String> missingJdk() {
        Path home = Path.of(System.getProperty("java.home"));
        // Some distributions' JREs have the compiler, but not the file with which it compiles for an older Java.
        boolean whole = MODULES.stream()
                        .allMatch(name -> ModuleLayer.boot().findModule(name).isPresent())
                && (Runtime.version().feature() == OLDEST || Files.exists(home.resolve("lib/ct.sym")));
        return whole
                ? Optional.empty()
                : Optional.of("needs a JDK, " + OLDEST + " or newer, but " + home
                        + " is only a JRE. Install a JDK, and set JAVA_HOME to it.");
    }

    /** Under a locale such as C, Java has lost a name's accents before Playmark starts. */
    public static Optional<String> missingLocale(List<String> arguments) {
        Charset names = Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8"));
        return Stream.concat(arguments.stream(), Stream.of(System.getProperty("user.dir")))
                .filter(name -> !names.newEncoder().canEncode(name))
                .findFirst()
                .map(name -> "this locale's encoding, " + names + ", cannot spell " + name
                        + ". Use a UTF-8 locale, such as LC_ALL=C.UTF-8.");
    }
}
