package playmark.grader.frozen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import playmark.grader.fixtures.Frozen;

class StudentApiTest {
    private static final List<String> RELEASED = Frozen.lines("student-api.txt");
    private static final List<String> NOW = new ArrayList<>();

    @BeforeAll
    static void listTheReleasedTypesAsTheyAreNow() throws ClassNotFoundException {
        for (String type : RELEASED.stream()
                .map(line -> line.substring(0, line.indexOf(Signatures.SEPARATOR)))
                .distinct()
                .toList()) {
            NOW.addAll(Signatures.of(Class.forName(type)));
        }
    }

    @Test
    void everyReleasedSignatureIsStillThere() {
        assertThat(RELEASED.stream().filter(line -> !NOW.contains(line))).isEmpty();
    }

    @Test
    void noReleasedTypeHasANewMethodThatStudentsMustWrite() {
        assertThat(NOW.stream().filter(line -> line.contains(" abstract ") && !RELEASED.contains(line)))
                .isEmpty();
    }
}
