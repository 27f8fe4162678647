package playmark.grader.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import playmark.grader.assignment.Suite;
import playmark.grader.fixtures.BugBlastFixtures;
import playmark.grader.fixtures.Frozen;
import playmark.grader.input.YamlNode;
import playmark.grader.install.Kit;

class FrozenKitTest {
    private static final Kit KIT = new Kit(Frozen.COURSE.resolve("kit"));
    private static final Map<String, byte[]> FILES = Frozen.files(KIT.root());
    private static final String INVENTORY = Frozen.text(FILES.get(Inventory.PATH));

    @Test
    void theLabelAndTheLockStillNameTheAssignmentAndItsPoints() {
        Label label = Label.of(KIT);
        Suite suite = Frozen.suite("course/kit/" + Kit.ASSIGNMENT);
        assertThat(label.title()).isEqualTo("Frozen Walk");
        assertThat(label.game()).isEqualTo("bug-blast");
        assertThat(suite.revision()).startsWith(label.revision());
        assertThat(suite.hiddenPoints()).isEqualTo(30);
        assertThat(BugBlastFixtures.worth(suite, true))
                .containsExactlyInAnyOrder("walk/right 50.0", "status/lives 10.0");
    }

    @Test
    void theInventoryStillKnowsAnUneditedFile() {
        for (String text : new String[] {INVENTORY, "format: 1\n" + INVENTORY}) {
            assertThat(Inventory.parse("inventory", text).lists(Kit.LABEL, FILES.get(Kit.LABEL)))
                    .isTrue();
        }
    }

    @Test
    void aLabelOrAnInventoryOfALaterFormatIsRefused() {
        assertThatThrownBy(() -> Label.of(YamlNode.parse("label", "format: 999\n")))
                .hasMessageStartingWith("label:1: format 999 needs a newer Playmark");
        assertThatThrownBy(() -> Inventory.parse("inventory", "format: 999\nanything"))
                .hasMessageStartingWith("inventory:1: format 999 needs a newer Playmark");
    }
}
