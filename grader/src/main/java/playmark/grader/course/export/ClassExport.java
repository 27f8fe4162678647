package playmark.grader.course.export;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.grading.intake.SubmissionReader;
import playmark.grader.grading.intake.SubmissionRefusedException;
import playmark.grader.grading.intake.SubmissionSources;

/** A whole class's submissions. Opening it reads only names, and each submission is read when it is asked for. */
public final class ClassExport implements AutoCloseable {
    private final String name;
    private final Closeable source;
    private final LmsKind lms;
    private final Map<String, SubmissionFiles> bundles;
    private final List<String> strays;
    private final List<String> warnings;

    private ClassExport(String name, ExportEntry root, Closeable source, ExportHints hints) throws IOException {
        this.name = name;
        this.source = source;
        ExportLayout layout = new ExportLayoutDetector(hints).recognise(name, root);
        List<String> doubts = new ArrayList<>(layout.warnings());
        lms = layout.lms();
        bundles = SubmissionIdAssigner.assign(layout.bundles(), doubts::add);
        warnings = List.copyOf(doubts);
        List<String> paths = new ArrayList<>();
        for (ExportEntry stray : layout.strays()) {
            paths.addAll(filesOf(stray));
        }
        strays = paths.stream().sorted().toList();
    }

    /** Opens one of which the course knows nothing. */
    public static ClassExport open(Path path) {
        return open(path, ExportHints.NONE);
    }

    /**
     * Opens a folder, zip or tarball, and recognises where it came from.
     *
     * @throws InputException if it cannot be read, holds no submission, or is itself one submission
     */
    public static ClassExport open(Path path, ExportHints hints) {
        String name = TextFileReader.name(path);
        try {
            if (Files.isDirectory(path)) {
                return new ClassExport(name, new ExportEntry.OnDisk("", path), () -> {}, hints);
            }
            ExportArchive archive = ExportArchive.open(name, path);
            try {
                return new ClassExport(name, ExportEntry.Packed.root(archive.items()), archive, hints);
            } catch (IOException | RuntimeException e) {
                archive.close();
                throw e;
            }
        } catch (IOException e) {
            throw unreadable(name, TextFileReader.reason(e));
        } catch (UncheckedIOException | SubmissionRefusedException e) {
            throw unreadable(name, String.valueOf(e.getMessage()));
        }
    }

    private static InputException unreadable(String name, String why) {
        return new InputException(
                name + ": cannot be read as a class's submissions: " + why + "\n" + ExportLayoutDetector.ADVICE);
    }

    /** A folder that is empty or cannot be listed stands for itself. */
    private static List<String> filesOf(ExportEntry stray) {
        List<String> paths = new ArrayList<>();
        if (stray.isFolder()) {
            try {
                stray.list("", item -> {
                    if (!item.isClutter() && !item.isFolder()) {
                        paths.add(stray.path() + "/" + item.path());
                    }
                });
            } catch (IOException | SubmissionRefusedException e) {
                return List.of(stray.path());
            }
        }
        return paths.isEmpty() ? List.of(stray.path()) : paths;
    }

    public LmsKind lms() {
        return lms;
    }

    /** Every submission, in order of id. */
    public List<SubmissionRef> handins() {
        return bundles.values().stream().map(SubmissionFiles::handin).toList();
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
    public SubmissionSources read(SubmissionRef handin) {
        SubmissionFiles bundle = bundleOf(handin);
        return cloneOf(handin)
                .map(clone -> clone.read(bundle.handin().version().commit()))
                .orElseGet(() -> SubmissionReader.read(name + ": " + bundle.origin(), bundle::list));
    }

    /** The repository that one of {@link #handins()} comes from, if it is a commit. */
    public Optional<GitClone> cloneOf(SubmissionRef handin) {
        SubmissionFiles bundle = bundleOf(handin);
        return bundle.handin().version().commit().isEmpty()
                ? Optional.empty()
                : GitClone.at(bundle.parts().get(0).node());
    }

    /** Makes another commit of a clone its submission. No other thread may be using the export. */
    public void replace(SubmissionRef handin) {
        bundles.put(handin.id(), bundleOf(handin).as(handin));
    }

    private SubmissionFiles bundleOf(SubmissionRef handin) {
        SubmissionFiles bundle = bundles.get(handin.id());
        if (bundle == null) {
            throw new IllegalArgumentException(name + " has no submission " + handin.id());
        }
        return bundle;
    }

    @Override
    public void close() {
        try {
            source.close();
        } catch (IOException e) {
            throw new InputException(name + ": " + TextFileReader.reason(e));
        }
    }
}
