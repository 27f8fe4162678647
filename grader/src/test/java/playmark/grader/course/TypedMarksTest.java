package playmark.grader.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static playmark.grader.course.ScriptedClass.LATE_RULE;
import static playmark.grader.course.ScriptedClass.RIGHT;
import static playmark.grader.course.ScriptedClass.WALKS;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedMarksTest {
    private static final String HEADER = "student,item,points,comment\n";

    @TempDir
    Path root;

    private ScriptedClass course;

    @BeforeEach
    void markStyleByHand() throws IOException {
        course = new ScriptedClass(root)
                .assignment("manual: {style: {title: Code style, points: 10}}\n")
                .roster(3);
    }

    private ScriptedClass grade(String ofA) {
        return course.grade("studenta_101_1_World.java", ofA, "studentb_102_2_World.java", RIGHT);
    }

    @Test
    void marksAddToTheMaximumAndCountBeforeLateness() {
        assertThat(grade(RIGHT).cells("Student A", "status", "flags")).isEqualTo("held,unmarked");

        course.policy("marks.csv", HEADER + "101,style,9,<b>Clear</b> names\n102,Code Style,4,\n103,style,,\n")
                .policy("policy.yaml", LATE_RULE)
                .policy("timestamps.csv", "student,submitted\n102,2026-03-09 12:00\n");

        assertThat(grade(RIGHT).upload()).isEqualTo("101=19 102=12.6");
        assertThat(course.cells("Student A", "max", "earned", "manual")).isEqualTo("20,10,9");
        assertThat(course.text("feedback/101/report.html")).contains("Code style: 9 / 10", "&lt;b&gt;Clear");
    }

    @Test
    void aResubmissionIsHeldUntilItsMarkIsConfirmed() {
        course.policy("marks.csv", HEADER + "101,style,9,\n102,style,4,\n");
        grade(WALKS);

        assertThat(grade(RIGHT).cells("Student A", "status", "flags")).isEqualTo("held,marks-outdated");

        course.policy(
                "marks.csv",
                "student,item,points,for_submission\n102,style,4,\n101,style,9,#"
                        + course.cells("Student A", "submission") + "\n");
        assertThat(grade(RIGHT).upload()).isEqualTo("101=19 102=14");
    }

    @Test
    void neverLowerKeepsNoMarkThatWasLowered() {
        course.policy("policy.yaml", "neverLower: true\n").policy("marks.csv", HEADER + "101,style,9,\n");
        grade(RIGHT);
        course.policy("marks.csv", HEADER + "101,style,5,\n");

        assertThat(grade(RIGHT).summary.moved())
                .singleElement()
                .asString()
                .contains("19 -> 15", "now Code style by hand +5");
    }

    @Test
    void oneRowMarksAGroupAndTwoThatDifferHoldIt() {
        course.policy("groups.csv", "group,student\nPair,101\nPair,103\n")
                .policy("marks.csv", HEADER + "103,style,9,\n");
        assertThat(grade(RIGHT).upload()).isEqualTo("101=19 103=19");

        course.policy("marks.csv", HEADER + "103,style,9,\n101,style,8,\n");
        assertThat(grade(RIGHT).cells("Student C", "status", "flags")).isEqualTo("held,marks-conflict");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "101,style,11, | from 0 to 10",
                "101,style,-2, | from 0 to 10",
                "101,stile,1, | did you mean 'style'",
                "999,style,1, | unknown student",
                "101,style,8,5 | decimal comma",
                "102,style,5, | other points for style on line 2",
                "103,style,1, | handed in nothing"
            })
    void aBadRowIsRefusedAtItsLineAndChangesNoGrade(String row, String cause) {
        course.policy("marks.csv", HEADER + "102,style,4,\n");
        String before = grade(RIGHT).text("gradebook.csv");
        course.policy("marks.csv", HEADER + "102,style,4,\n" + row + "\n");

        assertThatThrownBy(() -> grade(RIGHT)).hasMessageContainingAll("marks.csv:3: ", cause);
        assertThat(course.text("gradebook.csv")).isEqualTo(before);
    }
}
