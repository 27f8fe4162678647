package playmark.grader.kit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import playmark.grader.input.FileTree;
import playmark.grader.input.InputException;
import playmark.grader.input.TextFile;
import playmark.grader.install.Kit;
import playmark.grader.output.AtomicFile;
import playmark.grader.output.OutputException;

/**
 * Brings a kit's own files up to date, and no others. Each is replaced in one step, and a new jar is in place before a
 * launcher names it, so an update that is stopped anywhere can be run again.
 */
public final class KitUpdate {
    private final Path root;
    private final Inventory old;
    private final List<String> saved = new ArrayList<>();
    private int changed;

    private KitUpdate(Path root) {
        this.root = root;
        Path listed = root.resolve(Inventory.PATH);
        this.old = Files.exists(listed)
                ? Inventory.parse(TextFile.name(listed), TextFile.read(listed))
                : new Inventory(new TreeMap<>());
    }

    /**
     * What an update did.
     *
     * @param saved copies of the kit's files that the student had edited
     */
    public record Outcome(Label before, Label after, int changed, List<String> saved) {}

    public static Outcome apply(Kit kit, Path zip) {
        Label before = Label.of(kit);
        KitZip fresh = KitZip.read(zip);
        Label after = fresh.label();
        if (!after.game().equals(before.game()) || !after.title().equals(before.title())) {
            throw new InputException(TextFile.name(zip) + ": is the kit for " + after.title() + ", but this one is for "
                    + before.title() + ". Nothing was changed.");
        }
        var update = new KitUpdate(kit.root());
        try {
            update.install(fresh);
        } catch (IOException e) {
            throw new OutputException(kit.root(), e);
        }
        return new Outcome(before, after, update.changed, List.copyOf(update.saved));
    }

    private void install(KitZip fresh) throws IOException {
        Path flag = root.resolve(Kit.UPDATING);
        AtomicFile.write(flag, "An update was interrupted. Run it again.\n");
        List<Map.Entry<String, byte[]>> files = new ArrayList<>(fresh.files().entrySet());
        files.sort(Comparator.comparing(file -> !isNamedByContent(file.getKey())));
        for (var file : files) {
            replace(file.getKey(), file.getValue());
        }
        for (String path : old.hashes().keySet()) {
            if (!fresh.files().containsKey(path) && !isNamedByContent(path)) {
                remove(path);
            }
        }
        AtomicFile.write(root.resolve(Inventory.PATH), fresh.inventory().text());
        Files.delete(flag);
        sweep(StudentKit.LIBRARY, fresh);
        sweep(StudentKit.REPOSITORY, fresh);
    }

    private static boolean isNamedByContent(String path) {
        return path.startsWith(StudentKit.LIBRARY) || path.startsWith(StudentKit.REPOSITORY);
    }

    private void replace(String path, byte[] content) throws IOException {
        Path file = root.resolve(path);
        if (Files.isRegularFile(file) && Arrays.equals(Files.readAllBytes(file), content)) {
            return;
        }
        saveIfEdited(path);
        if (path.equals(StudentKit.LAUNCHER)) {
            AtomicFile.writeScript(file, content);
        } else {
            AtomicFile.write(file, content);
        }
        changed++;
    }

    private void remove(String path) throws IOException {
        saveIfEdited(path);
        changed += Files.deleteIfExists(root.resolve(path)) ? 1 : 0;
    }

    private void saveIfEdited(String path) throws IOException {
        Path file = root.resolve(path);
        if (Files.isRegularFile(file) && !old.lists(path, Files.readAllBytes(file))) {
            String copy = path + ".mine";
            for (int n = 2; Files.exists(root.resolve(copy)); n++) {
                copy = path + ".mine" + n;
            }
            Files.copy(file, root.resolve(copy));
            saved.add(copy);
        }
    }

    /** Windows will not delete the jar that is running. Nothing names it any more, and a later update sweeps it up. */
    private void sweep(String folder, KitZip fresh) throws IOException {
        try (Stream<Path> files = Files.walk(root.resolve(folder))) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                String path = FileTree.pathFrom(root, file);
                boolean ours = path.startsWith(StudentKit.LIBRARY + "playmark-")
                        || path.startsWith(StudentKit.REPOSITORY + "playmark/");
                if (ours && !fresh.files().containsKey(path)) {
                    var unused = file.toFile().delete();
                }
            }
        }
    }
}
