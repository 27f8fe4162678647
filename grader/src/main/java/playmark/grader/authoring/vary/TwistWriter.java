package playmark.grader.authoring.vary;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.AssignmentReader;
import playmark.grader.assignment.Milestone;
import playmark.grader.assignment.variants.ReferenceVariant;
import playmark.grader.assignment.variants.SourceEdit;
import playmark.grader.assignment.variants.VariantCatalogue;
import playmark.grader.base.read.FileTreeReader;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.read.YamlNode;
import playmark.grader.base.read.YamlTextEditor;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.grading.intake.SubmissionReader;
import playmark.text.Decoding;

/** Writes twists into a copy of an assignment, as if it had been written with them. */
final class TwistWriter {
    private final Assignment copy;
    private final Path reference;

    TwistWriter(Assignment copy) {
        this.copy = copy;
        this.reference = copy.requireReference();
    }

    void write(RuleTwist twist) {
        YamlNode root = twist.root();
        for (YamlNode name : root.itemsOf("remove")) {
            AtomicFileWriter.delete(copy.folder()
                    .resolve(new SourceEdit(name.words(), "", "", name.file(), name.line())
                            .pathAmong(texts().keySet())));
        }
        edit(root.itemsOf("edits").stream().map(SourceEdit::read).toList());
        root.entriesOf("add").forEach((path, text) -> {
            Path file = reference.resolve(path).normalize();
            if (!file.startsWith(reference) || Files.exists(file)) {
                throw text.problem("'" + path + "' must be a new file in the reference's folder");
            }
            AtomicFileWriter.write(file, text.text());
        });
        root.entriesOf("rules").forEach(this::addRule);
        root.entriesOf("figures").forEach(this::addFigure);
        copyFolder(twist.folder().resolve("scenarios"), copy.folder().resolve(twist.id()));
        copyFolder(twist.folder().resolve("mistakes"), reference.resolve("mistakes"));
    }

    /** Makes edits in any file but the starter's sources, whose names are often the reference's too. */
    void edit(List<SourceEdit> edits) {
        Map<String, String> before = texts();
        new ReferenceVariant("", "", edits).applyTo(before).forEach((path, text) -> {
            if (!text.equals(before.get(path))) {
                AtomicFileWriter.write(copy.folder().resolve(path), text);
            }
        });
    }

    /** Leaves out the mistakes and orders whose code the twists have rewritten. */
    void dropOutdatedCatalogue() {
        Assignment now = AssignmentReader.read(copy.file());
        Map<String, String> sources = SubmissionReader.read(reference).main();
        Stream.concat(
                        VariantCatalogue.mistakeFiles(reference, now.figures()).stream()
                                .filter(file -> VariantCatalogue.mistake(file, now.figures())
                                        .variant()
                                        .applyOnTopOf(sources)
                                        .isEmpty()),
                        VariantCatalogue.orderFiles(reference, now.figures()).stream()
                                .filter(file -> VariantCatalogue.order(file, now.figures())
                                        .applyOnTopOf(sources)
                                        .isEmpty()))
                .forEach(AtomicFileWriter::delete);
    }

    private Map<String, String> texts() {
        Path starter = copy.starter();
        Map<String, String> texts = new TreeMap<>();
        FileTreeReader.read(
                        copy.folder(),
                        path -> starter == null
                                || !path.endsWith(".java")
                                || !copy.folder().resolve(path).startsWith(starter))
                .forEach((path, bytes) -> texts.put(path, Decoding.text(bytes)));
        return texts;
    }

    private void addRule(String id, YamlNode rule) {
        rule.allowKeys("after", "milestone", "weight", "needs", "text");
        Assignment now = AssignmentReader.read(copy.file());
        String after = rule.get("after").oneOf("rule", now.rules().keySet());
        Optional<String> milestone = rule.find("milestone")
                .map(name -> name.oneOf(
                        "milestone",
                        now.milestones().stream().map(Milestone::id).toList()));
        String needs = rule.itemsOf("needs").stream().map(YamlNode::words).collect(Collectors.joining(", "));
        editAssignment((root, edits) -> {
            edits.addEntry(
                    root.get("rules"),
                    root.get("rules").get(after),
                    id + ": {weight: " + rule.get("weight").words() + ", needs: [" + needs + "]}");
            milestone.ifPresent(
                    name -> edits.addItem(root.get("milestones").get(name).get("rules"), id));
        });

        List<String> lines = new ArrayList<>(
                TextFileReader.read(now.handout().file()).lines().toList());
        int next = now.handout().lines().getOrDefault(after, 0);
        while (next < lines.size() && lines.get(next).startsWith(" ")) {
            next++;
        }
        lines.add(next, "- **`" + id + "`** " + rule.get("text").words().replace("\n", "\n  "));
        milestone.ifPresent(name ->
                lines.replaceAll(line -> line.startsWith("| `" + name + "` |") && line.endsWith("` |")
                        ? line.substring(0, line.length() - 2) + ", `" + id + "` |"
                        : line));
        AtomicFileWriter.write(now.handout().file(), String.join("\n", lines) + "\n");
    }

    private void addFigure(String name, YamlNode figure) {
        String entry = name + ": {value: " + figure.get("value").words() + ", constant: "
                + figure.get("constant").words() + "}";
        editAssignment((root, edits) -> {
            YamlNode figures = root.get("figures");
            edits.addEntry(figures, figures, entry);
        });
    }

    private void editAssignment(BiConsumer<YamlNode, YamlTextEditor> change) {
        var edits = new YamlTextEditor(TextFileReader.read(copy.file()));
        change.accept(YamlNode.read(copy.file()), edits);
        AtomicFileWriter.write(copy.file(), edits.result());
    }

    private static void copyFolder(Path from, Path to) {
        FileTreeReader.read(from, any -> true)
                .forEach((path, bytes) -> AtomicFileWriter.write(to.resolve(path), bytes));
    }
}
