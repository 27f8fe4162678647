package playmark.grader.base.install;

import org.jspecify.annotations.Nullable;
import playmark.grader.base.read.YamlNode;

/** What a kit's {@value UnpackedKit#LABEL} says. The milestone is null in a kit for the whole assignment. */
public record KitLabelFile(
        String title,
        String game,
        String revision,
        @Nullable String milestone) {

    public static KitLabelFile of(UnpackedKit kit) {
        return of(YamlNode.read(kit.root().resolve(UnpackedKit.LABEL)));
    }

    public static KitLabelFile of(YamlNode root) {
        root.allowFormat(1);
        return new KitLabelFile(
                root.get("assignment").text(),
                root.get("game").text(),
                root.get("revision").text(),
                root.find("milestone").map(YamlNode::text).orElse(null));
    }

    public String text() {
        return "assignment: " + YamlNode.quote(title) + "\ngame: " + YamlNode.quote(game) + "\nrevision: "
                + YamlNode.quote(revision) + "\n"
                + (milestone == null ? "" : "milestone: " + YamlNode.quote(milestone) + "\n");
    }
}
