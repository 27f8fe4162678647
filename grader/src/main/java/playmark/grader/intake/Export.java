package playmark.grader.intake;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import playmark.grader.input.InputException;
import playmark.grader.input.TextFile;

/** A whole class's submissions. Opening it reads only names, and each submission is read when it is asked for. */
public final class Export implements AutoCloseable {
    private final String name;
    private final Closeable source;
    private final Lms lms;
    private final Map<String, Bundle> bundles;
    private final List<String> strays;
    private final List<String> warnings;

    private Export(String name, Node root, Closeable source) throws IOException {
        this.name = name;
        this.source = source;
        Layout layout = Layouts.recognise(name, root);
        List<String> doubts = new ArrayList<>(layout.warnings());
        lms = layout.lms();
        bundles = Ids.assign(layout.bundles(), doubts::add);
        warnings = List.copyOf(doubts);
        List<String> paths = new ArrayList<>();
        for (Node stray : layout.strays()) {
            paths.addAll(filesOf(stray));
        }
        strays = paths.stream().sorted().toList();
    }

    /**
     * Opens a folder, zip or tarball, and recognises where it came from.
     *
     * @throws InputException if it cannot be read, holds no submission, or is itself one submission
     */
    public static Export open(Path path) {
        String name = TextFile.name(path);
        try {
            if (Files.isDirectory(path)) {
                return new Export(name, new Node.OnDisk("", path), () -> {});
            }
            ClassArchive archive = ClassArchive.open(name, path);
            try {
                return new Export(name, Node.Packed.root(archive.items()), archive);
            } catch (IOException | RuntimeException e) {
                archive.close();
                throw e;
            }
        } catch (IOException e) {
            throw unreadable(name, TextFile.reason(e));
        } catch (UncheckedIOException | Refusal e) {
            throw unreadable(name, String.valueOf(e.getMessage()));
        }
    }

    private static InputException unreadable(String name, String why) {
        return new InputException(name + ": cannot be read as a class's submissions: " + why + "\n" + Layouts.ADVICE);
    }

    /** A folder that is empty or cannot be listed stands for itself. */
    private static List<String> filesOf(Node stray) {
        List<String> paths = new ArrayList<>();
        if (stray.isFolder()) {
            try {
                stray.list("", item -> {
                    if (!item.isClutter() && !item.isFolder()) {
                        paths.add(stray.path() + "/" + item.path());
                    }
                });
            } catch (IOException | Refusal e) {
                return List.of(stray.path());
            }
        }
        return paths.isEmpty() ? List.of(stray.path()) : paths;
    }

    public Lms lms() {
        return lms;
    }

    /** Every submission, in order of id. */
    public List<Handin> handins() {
        return bundles.values().stream().map(Bundle::handin).toList();
    }

    /** The path of each file that belongs to nobody. */
    public List<String> strays() {
        return strays;
    }

    /** What staff should check: ids that clashed, and metadata that could not be read. */
    public List<String> warnings() {
        return warnings;
    }

    /**
     * Reads one of {@link #handins()}. Several threads may call this at once.
     *
     * @throws InputException if the disk or the export does not give its files, which is not the student's fault
     */
    public Submission read(Handin handin) {
        Bundle bundle = bundles.get(handin.id());
        if (bundle == null) {
            throw new IllegalArgumentException(name + " has no submission " + handin.id());
        }
        return Intake.read(name + ": " + bundle.origin(), bundle::list);
    }

    @Override
    public void close() {
        try {
            source.close();
        } catch (IOException e) {
            throw new InputException(name + ": " + TextFile.reason(e));
        }
    }
}
