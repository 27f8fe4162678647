package playmark.grader.assignment.designrules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import playmark.bugblast.BugBlast;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.YamlNode;
import playmark.grader.base.result.ScoredCheck;

class DesignRuleTest {
    private static List<DesignRule> read(String yaml) {
        return DesignRule.readAll(YamlNode.parse("a.yaml", yaml), new BugBlast());
    }

    private static List<String> schemaErrors(String yaml) throws IOException {
        Schema schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(Files.readString(Path.of("src/main/resources/schemas/assignment.schema.json")));
        Object data = new Load(LoadSettings.builder().build()).loadFromString(yaml);
        return schema.validate(new ObjectMapper().valueToTree(data)).stream()
                .map(Object::toString)
                .toList();
    }

    @Test
    void adviceAloneIsWorthNothing() {
        List<DesignRule> rules = read("\ndesign.mine: {kind: own-class, title: T, weight: 0, sprites: [exit]}");
        assertThat(rules).extracting(DesignRule::id, DesignRule::weight).containsExactly(tuple("design.mine", 0.0));
        assertThat(DesignChecker.skipped(rules, 10, ""))
                .extracting(ScoredCheck::maxScore)
                .containsExactly(0.0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
                    base: {kind: own-class, title: T, weight: 1}                    | such as design.base
                    design.a: {kind: own-clas, title: T, weight: 1}                 | did you mean 'own-class'?
                    design.a: {kind: own-class, title: T, wieght: 1}                | did you mean 'weight'?
                    design.a: {kind: own-class, weight: 1}                          | needs 'title'
                    design.a: {kind: own-class, title: '', weight: 1}               | must not be empty
                    design.a: {kind: own-class, title: T, weight: -1}               | must not be below 0
                    design.a: {kind: own-class, title: T, weight: 1, code: true}    | takes no 'code'
                    design.a: {kind: shared-class, title: T, weight: 1}             | needs 'sprites'
                    design.a: {kind: own-class, title: T, weight: 1, sprites: [exti]}       | did you mean 'exit'?
                    design.a: {kind: own-class, title: T, weight: 1, sprites: [exit, exit]} | given twice
                    design.a: {kind: shared-class, title: T, weight: 1, sprites: [exit]}    | at least 2
            design.a: {kind: no-copies, title: T, weight: 1, allowed: 2, zeroAt: 2} | from 3
            design.a: {kind: no-copies, title: T, weight: 1, needs: design.a}       | earlier design rule
            design.a: {kind: own-behaviour, title: T, weight: 1}                    | needs 'acts'
            design.a: {kind: own-behaviour, title: T, weight: 1, acts: []}          | at least one entry
            design.a: {kind: own-behaviour, title: T, weight: 1, acts: [{of: [exit]}]}                 | say what they do
            design.a: {kind: own-behaviour, title: T, weight: 1, acts: [{of: [exit], plays: [spary]}]} | did you mean 'spray'?
            """)
    void aBadRuleIsRefusedWithItsLine(String rule, String cause) {
        assertThatThrownBy(() -> read("\n" + rule))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("a.yaml:2: ")
                .hasMessageContaining(cause);
    }

    @Test
    void theSchemaAcceptsOurAssignmentAndRefusesMistakes() throws IOException {
        String yaml = Files.readString(SampleSolution.ASSIGNMENT);
        assertThat(schemaErrors(yaml)).isEmpty();
        assertThat(schemaErrors(yaml.replace("format: 1", ""))).isEmpty();
        assertThat(schemaErrors(yaml.replace("game: bug-blast", ""))).isNotEmpty();
        assertThat(schemaErrors(yaml.replace("needs:", "need:"))).isNotEmpty();
        assertThat(schemaErrors(yaml.replace("kind: shared-class", "kind: own-class")))
                .isNotEmpty();
    }
}
