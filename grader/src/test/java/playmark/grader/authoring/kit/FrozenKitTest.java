package playmark.grader.authoring.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.install.KitLabelFile;
import playmark.grader.base.install.UnpackedKit;
import playmark.grader.base.read.YamlNode;
import playmark.grader.fixtures.BugBlastFixtures;
import playmark.grader.fixtures.Frozen;

class FrozenKitTest {
    private static final UnpackedKit KIT = new UnpackedKit(Frozen.COURSE.resolve("kit"));
    private static final Map<String, byte[]> FILES = Frozen.files(KIT.root());
    private static final String INVENTORY = Frozen.text(FILES.get(KitFileInventory.PATH));

    @Test
    void theLabelAndTheLockStillNameTheAssignmentAndItsPoints() {
        KitLabelFile label = KitLabelFile.of(KIT);
        ScenarioSuite suite = Frozen.suite("course/kit/" + UnpackedKit.ASSIGNMENT);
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
            assertThat(KitFileInventory.parse("inventory", text).lists(UnpackedKit.LABEL, FILES.get(UnpackedKit.LABEL)))
                    .isTrue();
        }
    }

    @Test
    void aLabelOrAnInventoryOfALaterFormatIsRefused() {
        assertThatThrownBy(() -> KitLabelFile.of(YamlNode.parse("label", "format: 999\n")))
                .hasMessageStartingWith("label:1: format 999 needs a newer Playmark");
        assertThatThrownBy(() -> KitFileInventory.parse("inventory", "format: 999\nanything"))
                .hasMessageStartingWith("inventory:1: format 999 needs a newer Playmark");
    }
}
