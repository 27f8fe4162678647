package playmark.grader.authoring.kit;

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
import playmark.grader.base.install.KitLabelFile;
import playmark.grader.base.install.UnpackedKit;
import playmark.grader.base.read.FileTreeReader;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.base.write.OutputException;

/**
 * Brings a kit's own files up to date, and no others. Each is replaced in one step, and a new jar is in place before a
 * launcher names it, so an update that is stopped anywhere can be run again.
 */
public final class KitUpdater {
    private final Path root;
    private final KitFileInventory old;
    private final List<String> saved = new ArrayList<>();
    private int changed;

    private KitUpdater(Path root) {
        this.root = root;
        Path listed = root.resolve(KitFileInventory.PATH);
        this.old = Files.exists(listed)
                ? KitFileInventory.parse(TextFileReader.name(listed), TextFileReader.read(listed))
                : new KitFileInventory(new TreeMap<>());
    }

    /**
     * What an update did.
     *
     * @param saved copies of the kit's files that the student had edited
     */
    public record Outcome(KitLabelFile before, KitLabelFile after, int changed, List<String> saved) {}

    public static Outcome apply(UnpackedKit kit, Path zip) {
        KitLabelFile before = KitLabelFile.of(kit);
        PublishedKitZip fresh = PublishedKitZip.read(zip);
        KitLabelFile after = fresh.label();
        if (!after.game().equals(before.game()) || !after.title().equals(before.title())) {
            throw new InputException(
                    zip,
                    "is the kit for " + after.title() + ", but this one is for " + before.title()
                            + ". Nothing was changed.");
        }
        var update = new KitUpdater(kit.root());
        try {
            update.install(fresh);
        } catch (IOException e) {
            throw new OutputException(kit.root(), e);
        }
        return new Outcome(before, after, update.changed, List.copyOf(update.saved));
    }

    private void install(PublishedKitZip fresh) throws IOException {
        Path flag = root.resolve(UnpackedKit.UPDATING);
        AtomicFileWriter.write(flag, "An update was interrupted. Run it again.\n");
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
        AtomicFileWriter.write(
                root.resolve(KitFileInventory.PATH), fresh.inventory().text());
        Files.delete(flag);
        sweep(StudentKitBuilder.LIBRARY, fresh);
        sweep(StudentKitBuilder.REPOSITORY, fresh);
    }

    private static boolean isNamedByContent(String path) {
        return path.startsWith(StudentKitBuilder.LIBRARY) || path.startsWith(StudentKitBuilder.REPOSITORY);
    }

    private void replace(String path, byte[] content) throws IOException {
        Path file = root.resolve(path);
        if (Files.isRegularFile(file) && Arrays.equals(Files.readAllBytes(file), content)) {
            return;
        }
        saveIfEdited(path);
        if (path.equals(StudentKitBuilder.LAUNCHER)) {
            AtomicFileWriter.writeScript(file, content);
        } else {
            AtomicFileWriter.write(file, content);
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
    private void sweep(String folder, PublishedKitZip fresh) throws IOException {
        try (Stream<Path> files = Files.walk(root.resolve(folder))) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                String path = FileTreeReader.pathFrom(root, file);
                boolean ours = path.startsWith(StudentKitBuilder.LIBRARY + "playmark-")
                        || path.startsWith(StudentKitBuilder.REPOSITORY + "playmark/");
                if (ours && !fresh.files().containsKey(path)) {
                    var unused = file.toFile().delete();
                }
            }
        }
    }
}
