package playmark.grader.classrun;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import playmark.grader.gradebook.Uploads;
import playmark.grader.intake.Export;
import playmark.grader.intake.Handin;
import playmark.grader.intake.Lms;
import playmark.grader.intake.Student;
import playmark.grader.intake.Submission;
import playmark.grader.term.Directory;
import playmark.grader.term.ReceivedWork;

/** All of a class's work: an export's, and whatever else the results folder has from earlier exports. */
final class ClassSubmissions {
    private final Export export;
    private final ResultsFolder results;
    private final FirstReleaseResults firstRelease;
    private final Map<String, Optional<String>> hashes = new HashMap<>();

    /** Without their sources, since thousands are held at once. */
    private final Map<String, Handin> kept = new TreeMap<>();

    private final Set<String> withoutSources = new HashSet<>();
    private final List<StoredSubmission> leftByOwners = new ArrayList<>();

    ClassSubmissions(Export export, ResultsFolder results, Ledger ledger) {
        this.export = export;
        this.results = results;
        firstRelease = new FirstReleaseResults(results, ledger);
        Set<String> exported = export.handins().stream().map(Handin::id).collect(Collectors.toSet());
        var present = new Directory<Student>();
        if (export.lms() == Lms.GRADESCOPE) {
            export.handins().forEach(handin -> handin.students().forEach(student -> present.add(student, student)));
        }
        for (String id : results.ids()) {
            if (!exported.contains(id)) {
                keep(id, results.of(id).stored().orElseGet(() -> firstRelease.submission(id)), present);
            }
        }
    }

    /** On Gradescope a student has one submission at a time, but its id may change with their partners. */
    private void keep(String id, StoredSubmission stored, Directory<Student> present) {
        Handin old = stored.handin();
        List<Student> owners = old.students().stream()
                .filter(student -> present.find(student).isEmpty())
                .toList();
        var handin = new Handin(id, owners, old.late(), old.submitted(), old.attachment());
        if (owners.size() < old.students().size()) {
            leftByOwners.add(new StoredSubmission(handin, stored.hash(), stored.sources()));
        }
        if (!owners.isEmpty()) {
            kept.put(id, handin);
            hashes.put(id, Optional.of(stored.hash()).filter(hash -> !hash.isEmpty()));
            if (stored.sources() == null) {
                withoutSources.add(id);
            }
        }
    }

    ReceivedWork received(Uploads uploads, String usualColumn) {
        return new ReceivedWork(
                export.lms(),
                Stream.concat(export.handins().stream(), kept.values().stream())
                        .sorted(Comparator.comparing(Handin::id))
                        .toList(),
                this::hashOf,
                export.strays().isEmpty() && export.warnings().isEmpty(),
                uploads.worksheet(),
                uploads.cells(export.lms(), usualColumn));
    }

    Optional<String> hashOf(Handin handin) {
        return hashes.computeIfAbsent(handin.id(), id -> readExported(handin).map(Submission::hash));
    }

    private Optional<Submission> readExported(Handin handin) {
        try {
            return Optional.of(export.read(handin));
        } catch (RuntimeException | StackOverflowError reportedWhenItIsGraded) {
            return Optional.empty();
        }
    }

    boolean isKept(Handin handin) {
        return kept.containsKey(handin.id());
    }

    /** The ids of the kept submissions that cannot be graded again. */
    Set<String> withoutSources() {
        return withoutSources;
    }

    /** Brings the folder up to date before anything is graded, so that a stopped run leaves no replaced work behind. */
    void store() {
        firstRelease.migrate();
        leftByOwners.forEach(stored -> results.of(stored.handin().id()).store(stored));
        export.handins().forEach(handin -> {
            Optional<Submission> sources = readExported(handin);
            results.of(handin.id())
                    .store(new StoredSubmission(
                            handin, sources.map(Submission::hash).orElse(""), sources.orElse(null)));
        });
    }

    /** Reads what {@link #store} wrote. Where that has no sources, the export throws the reason. */
    Submission read(Handin handin) {
        return results.of(handin.id()).stored().map(StoredSubmission::sources).orElseGet(() -> export.read(handin));
    }
}
