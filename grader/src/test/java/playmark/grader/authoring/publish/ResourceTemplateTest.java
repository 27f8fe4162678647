package playmark.grader.authoring.publish;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import playmark.grader.authoring.kit.StudentKitBuilder;

class ResourceTemplateTest {
    private static String launcher(Map<String, String> values) {
        return ResourceTemplate.fill(StudentKitBuilder.class, "Checker.java.txt", values);
    }

    @Test
    void aValueIsNotEscapedForHtml() {
        assertThat(launcher(Map.of("checker", "<a&'b>={{c}}"))).contains("JAR = \"<a&'b>={{c}}\";");
    }

    @Test
    void aBlankWithNoValueIsOurFault() {
        assertThatThrownBy(() -> launcher(Map.of())).hasStackTraceContaining("has no value for checker");
    }
}
