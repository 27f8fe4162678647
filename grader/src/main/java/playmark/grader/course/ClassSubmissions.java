package playmark.grader.course;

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
import playmark.grader.course.enrolment.ReceivedClassWork;
import playmark.grader.course.enrolment.StudentIndex;
import playmark.grader.course.export.ClassExport;
import playmark.grader.course.export.LmsKind;
import playmark.grader.course.export.StudentIdentity;
import playmark.grader.course.export.SubmissionRef;
import playmark.grader.course.gradebook.LmsUploadOptions;
import playmark.grader.grading.intake.SubmissionSources;

/** All of a class's work: an export's, and whatever else the results folder has from earlier exports. */
final class ClassSubmissions {
    private final ClassExport export;
    private final ResultsFolder results;
    private final FormatOneMigration firstRelease;
    private final Map<String, Optional<String>> hashes = new HashMap<>();

    /** Without their sources, since thousands are held at once. */
    private final Map<String, SubmissionRef> kept = new TreeMap<>();

    private final Set<String> withoutSources = new HashSet<>();
    private final List<StoredSubmission> leftByOwners = new ArrayList<>();

    ClassSubmissions(ClassExport export, ResultsFolder results, GradeHistory history) {
        this.export = export;
        this.results = results;
        firstRelease = new FormatOneMigration(results, history);
        Set<String> exported = export.handins().stream().map(SubmissionRef::id).collect(Collectors.toSet());
        var present = new StudentIndex<StudentIdentity>();
        if (export.lms() == LmsKind.GRADESCOPE) {
            export.handins().forEach(handin -> handin.students().forEach(student -> present.add(student, student)));
        }
        for (String id : results.ids()) {
            if (!exported.contains(id)) {
                keep(id, results.of(id).stored().orElseGet(() -> firstRelease.submission(id)), present);
            }
        }
    }

    /** On Gradescope a student has one submission at a time, but its id may change with their partners. */
    private void keep(String id, StoredSubmission stored, StudentIndex<StudentIdentity> present) {
        SubmissionRef old = stored.handin();
        List<StudentIdentity> owners = old.students().stream()
                .filter(student -> present.find(student).isEmpty())
                .toList();
        SubmissionRef handin = old.withOwners(id, owners);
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

    ReceivedClassWork received(LmsUploadOptions uploads, String usualColumn) {
        return new ReceivedClassWork(
                export.lms(),
                Stream.concat(export.handins().stream(), kept.values().stream())
                        .sorted(Comparator.comparing(SubmissionRef::id))
                        .toList(),
                this::hashOf,
                export.strays().isEmpty() && export.warnings().isEmpty(),
                uploads.worksheet(),
                uploads.cells(export.lms(), usualColumn));
    }

    Optional<String> hashOf(SubmissionRef handin) {
        return hashes.computeIfAbsent(handin.id(), id -> readExported(handin).map(SubmissionSources::hash));
    }

    private Optional<SubmissionSources> readExported(SubmissionRef handin) {
        try {
            return Optional.of(export.read(handin));
        } catch (RuntimeException | StackOverflowError reportedWhenItIsGraded) {
            return Optional.empty();
        }
    }

    boolean isKept(SubmissionRef handin) {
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
            Optional<SubmissionSources> sources = readExported(handin);
            results.of(handin.id())
                    .store(new StoredSubmission(
                            handin, sources.map(SubmissionSources::hash).orElse(""), sources.orElse(null)));
        });
    }

    /** Reads what {@link #store} wrote. Where that has no sources, the export throws the reason. */
    SubmissionSources read(SubmissionRef handin) {
        return results.of(handin.id()).stored().map(StoredSubmission::sources).orElseGet(() -> export.read(handin));
    }
}
