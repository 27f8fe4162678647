package playmark.grader.kit;

import playmark.grader.assignment.Suite;
import playmark.grader.input.YamlNode;
import playmark.grader.install.Kit;

/** What a kit's {@value Kit#LABEL} says. */
public record Label(String title, String game, String revision) {
    static Label of(Suite suite) {
        return new Label(suite.assignment().title(), suite.assignment().game().id(), suite.revision());
    }

    public static Label of(Kit kit) {
        return of(YamlNode.read(kit.root().resolve(Kit.LABEL)));
    }

    static Label of(YamlNode root) {
        return new Label(
                root.get("assignment").text(),
                root.get("game").text(),
                root.get("revision").text());
    }

    String text() {
        return "assignment: " + YamlNode.quote(title) + "\ngame: " + YamlNode.quote(game) + "\nrevision: "
                + YamlNode.quote(revision) + "\n";
    }
}
