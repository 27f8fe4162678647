package playmark.grader.kit;

import org.jspecify.annotations.Nullable;
import playmark.grader.assignment.Suite;
import playmark.grader.input.YamlNode;
import playmark.grader.install.Kit;

/** What a kit's {@value Kit#LABEL} says. The milestone is null in a kit for the whole assignment. */
public record Label(
        String title,
        String game,
        String revision,
        @Nullable String milestone) {
    static Label of(Suite suite) {
        return new Label(
                suite.assignment().title(),
                suite.assignment().game().id(),
                suite.revision(),
                suite.assignment().milestoneId());
    }

    public static Label of(Kit kit) {
        return of(YamlNode.read(kit.root().resolve(Kit.LABEL)));
    }

    static Label of(YamlNode root) {
        root.allowFormat(1);
        return new Label(
                root.get("assignment").text(),
                root.get("game").text(),
                root.get("revision").text(),
                root.find("milestone").map(YamlNode::text).orElse(null));
    }

    String text() {
        return "assignment: " + YamlNode.quote(title) + "\ngame: " + YamlNode.quote(game) + "\nrevision: "
                + YamlNode.quote(revision) + "\n"
                + (milestone == null ? "" : "milestone: " + YamlNode.quote(milestone) + "\n");
    }
}
