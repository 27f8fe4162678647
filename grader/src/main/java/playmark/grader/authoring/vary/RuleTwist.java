package playmark.grader.authoring.vary;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import playmark.grader.base.read.FileTreeReader;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.YamlNode;
import playmark.text.Spelling;

/** A change of rule that a variant may have: a folder with a {@value #FILE_NAME}, and its scenarios and mistakes. */
record RuleTwist(String id, Path folder, YamlNode root) {
    /** The folder of a reference's twists. */
    static final String FOLDER = "twists";

    private static final String FILE_NAME = "twist.yaml";
    private static final String NONE = "none";
    private static final int FORMAT = 1;

    private static RuleTwist read(Path folder) {
        YamlNode root = YamlNode.read(folder.resolve(FILE_NAME))
                .allowFormat(FORMAT)
                .allowKeys("format", "title", "conflicts", "rules", "figures", "edits", "add", "remove");
        return new RuleTwist(String.valueOf(folder.toAbsolutePath().normalize().getFileName()), folder, root);
    }

    /**
     * The twists that were named, by id or folder, or else so many drawn from the reference's. They are in the order of
     * their ids, so that the same ones always give the same code.
     */
    static List<RuleTwist> choose(Path reference, List<String> named, int count, Random dice) {
        List<RuleTwist> all = new ArrayList<>(FileTreeReader.list(reference.resolve(FOLDER)).stream()
                .filter(folder -> Files.exists(folder.resolve(FILE_NAME)))
                .map(RuleTwist::read)
                .toList());
        Map<String, RuleTwist> chosen = new TreeMap<>();
        for (String name : named.equals(List.of(NONE)) ? List.<String>of() : named) {
            RuleTwist twist = find(name, all);
            twist.rivalAmong(chosen.values()).ifPresent(rival -> {
                throw new InputException(
                        "The twists " + rival.id + " and " + twist.id + " conflict. Choose one of them.");
            });
            chosen.put(twist.id, twist);
        }
        Collections.shuffle(all, dice);
        for (RuleTwist twist : all) {
            if (named.isEmpty()
                    && chosen.size() < count
                    && twist.rivalAmong(chosen.values()).isEmpty()) {
                chosen.put(twist.id, twist);
            }
        }
        return List.copyOf(chosen.values());
    }

    private static RuleTwist find(String name, List<RuleTwist> all) {
        List<String> ids = all.stream().map(RuleTwist::id).toList();
        return all.stream()
                .filter(twist -> twist.id.equalsIgnoreCase(name))
                .findFirst()
                .or(() -> Optional.of(Path.of(name))
                        .filter(folder -> Files.exists(folder.resolve(FILE_NAME)))
                        .map(RuleTwist::read))
                .orElseThrow(() -> new InputException(
                        Spelling.unknown("twist", name, ids) + " (a folder with a " + FILE_NAME + " also works)"));
    }

    private Optional<RuleTwist> rivalAmong(Collection<RuleTwist> others) {
        return others.stream()
                .filter(other -> shuns(other) || other.shuns(this))
                .findFirst();
    }

    private boolean shuns(RuleTwist other) {
        return root.itemsOf("conflicts").stream().anyMatch(id -> id.words().equals(other.id));
    }

    String title() {
        return root.get("title").words();
    }

    Map<String, FigureRange> ranges() {
        Map<String, FigureRange> ranges = new LinkedHashMap<>();
        root.entriesOf("figures")
                .forEach((name, figure) -> figure.allowKeys("value", "constant", "range")
                        .find("range")
                        .ifPresent(range -> ranges.put(name, FigureRange.read(range))));
        return ranges;
    }
}
