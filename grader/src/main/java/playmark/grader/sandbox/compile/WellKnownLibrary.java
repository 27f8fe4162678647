package playmark.grader.sandbox.compile;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import playmark.grader.sandbox.compile.CompileError.Kind;

/** The libraries that students reach for. Their annotations do something, so code means less without them. */
enum WellKnownLibrary {
    JUPITER("JUnit", Kind.TEST_LIBRARY_IN_GAME, "org.junit.jupiter org.junit.platform org.opentest4j"),
    MOCKITO("Mockito", Kind.TEST_LIBRARY_IN_GAME, "org.mockito"),
    JUNIT_4("JUnit 4", Kind.OTHER_TEST_FRAMEWORK, "org.junit junit"),
    TEST_NG("TestNG", Kind.OTHER_TEST_FRAMEWORK, "org.testng"),
    JQWIK("jqwik", Kind.OTHER_TEST_FRAMEWORK, "net.jqwik"),
    ASSERT_J("AssertJ", Kind.OTHER_ASSERTIONS, "org.assertj"),
    HAMCREST("Hamcrest", Kind.OTHER_ASSERTIONS, "org.hamcrest"),
    TRUTH("Truth", Kind.OTHER_ASSERTIONS, "com.google.common.truth"),
    LOMBOK("Lombok", Kind.OTHER_LIBRARY, "lombok");

    final String title;
    /** What is wrong with code that names the library and cannot see it. */
    final Kind whenAbsent;

    private final String packages;

    WellKnownLibrary(String title, Kind whenAbsent, String packages) {
        this.title = title;
        this.whenAbsent = whenAbsent;
        this.packages = packages;
    }

    /** The first library that a package, or something named in one, belongs to. */
    static Optional<WellKnownLibrary> of(String dottedName) {
        return List.of(values()).stream()
                .filter(library -> Stream.of(library.packages.split(" "))
                        .anyMatch(root -> (dottedName + ".").startsWith(root + ".")))
                .findFirst();
    }
}
