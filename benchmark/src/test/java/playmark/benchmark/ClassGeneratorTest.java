package playmark.benchmark;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import playmark.grader.sandbox.compile.CompilationOutcome;
import playmark.grader.sandbox.compile.SourceCompiler;

class ClassGeneratorTest {
    private static final ClassGenerator GENERATOR = new ClassGenerator(Path.of(".."));
    private static final List<GeneratedSubmission> CLASS = GENERATOR.generate(300, 1);

    @Test
    void theSeedDecidesTheClass() {
        assertEquals(GENERATOR.generate(5, 7), GENERATOR.generate(5, 7));
        assertNotEquals(GENERATOR.generate(5, 7), GENERATOR.generate(5, 8));
    }

    @Test
    void aClassHasTheStatedMix() {
        List<SubmissionKind> kinds =
                CLASS.stream().map(GeneratedSubmission::kind).toList();

        assertEquals(
                List.of(45, 24, 180, 15, 9, 12, 12, 3),
                Stream.of(SubmissionKind.values())
                        .map(kind -> Collections.frequency(kinds, kind))
                        .toList());
        assertEquals(List.of(SubmissionKind.RIGHT), SubmissionKind.mix(1));
    }

    @Test
    void submissionsDifferInMoreThanTheirPackage() {
        long distinct = CLASS.stream()
                .map(submission -> submission.main().toString().replace(submission.id(), ""))
                .distinct()
                .count();

        assertEquals(300, distinct);
    }

    @Test
    void aSubmissionHasAboutTwentyTests() {
        Pattern test = Pattern.compile("@(Test|ParameterizedTest)\\b");
        long tests = CLASS.stream()
                .flatMap(submission ->
                        test.matcher(submission.tests().toString()).results())
                .count();

        assertEquals(20, tests / 300.0, 2);
    }

    @Test
    void everyKindButOneCompilesWithItsTestsToBytecodeOfItsOwn() {
        var compiler = new SourceCompiler();
        Set<ByteBuffer> seen = new HashSet<>();
        for (GeneratedSubmission submission : GENERATOR.generate(10, 1)) {
            CompilationOutcome main = compiler.compileMain(submission.main());
            assertEquals(
                    submission.kind() != SubmissionKind.UNCOMPILABLE,
                    main.succeeded(),
                    submission.kind() + ": " + main.errors());
            if (main.succeeded()) {
                assertEquals(
                        List.of(),
                        compiler.compileTests(submission.tests(), main.classes())
                                .errors());
                main.classes().byName().values().forEach(bytes -> assertTrue(seen.add(ByteBuffer.wrap(bytes))));
            }
        }
    }
}
