package playmark.grader.grading.intake;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.bytecode.LibraryClassLookup;
import playmark.grader.base.text.Phrases;

/** Sorts a submission's Java files into game and tests, and mends slips in how they were packed. */
public final class SourceClassifier {
    private static final int MOST_NAMED = 5;
    private static final Set<String> BUILD_FOLDERS = Set.of("target", "build", "out", "bin");
    private static final Pattern RESERVED_PACKAGE = Pattern.compile(
            "(java|javax|jdk|sun|org\\.junit|org\\.mockito|org\\.opentest4j|playmark\\.grader)(\\..*)?");
    private static final Pattern BACKUP =
            Pattern.compile("(?i)(?<![a-z])(backups?|bak|old|copy|orig|original)(?![a-z])");

    /** Of two files that declare one class, the first in this order is graded. */
    private static final Comparator<SkimmedJavaFile> BEST_COPY = Comparator.comparingLong(
                    (SkimmedJavaFile file) -> -file.upload())
            .thenComparingLong(file -> BACKUP.matcher(file.path()).results().count())
            .thenComparing(file -> !file.isNamedAfterItsType())
            .thenComparing(file -> !file.path().contains("src/"))
            .thenComparingInt(file -> file.path().length())
            .thenComparing(SkimmedJavaFile::path);

    private final SourceCollector collected;
    private final List<String> notes;

    private SourceClassifier(SourceCollector collected, List<String> notesSoFar) {
        this.collected = collected;
        this.notes = new ArrayList<>(notesSoFar);
    }

    static SubmissionSources classify(SourceCollector collected) {
        return new SourceClassifier(collected, List.of()).classify();
    }

    private SubmissionSources classify() {
        List<SkimmedJavaFile> files = withoutProvided(withoutBuildFolders(collected.sources()));
        if (files.stream().allMatch(SkimmedJavaFile::looksLikeATest)) {
            String why = whyEmpty(!files.isEmpty())
                    + linksNote().map(note -> " " + note).orElse("");
            return new SubmissionSources(Map.of(), Map.of(), List.of(), why, null, collected.kitRevision());
        }
        return submission(files, new SourceClassifier(collected, notes).withPackagesMended(files));
    }

    private Optional<String> linksNote() {
        return collected.links().isEmpty()
                ? Optional.empty()
                : Optional.of("Links are not followed, so these were left out: " + some(collected.links()) + ".");
    }

    private String whyEmpty(boolean hasTests) {
        if (hasTests) {
            return "The submission has tests, but no source of the game itself.";
        }
        if (!collected.sources().isEmpty()) {
            return "The submission has only copies of provided classes, and none of your own.";
        }
        List<String> others = collected.others();
        if (others.stream().anyMatch(path -> path.endsWith(".class"))) {
            return "The submission has compiled .class files, but no .java files. Hand in your sources.";
        }
        if (others.stream().anyMatch(path -> path.toLowerCase(Locale.ROOT).endsWith(".rar"))) {
            return "The submission is an archive of a kind that cannot be opened here. Hand in a zip or a tar.gz.";
        }
        return others.isEmpty()
                ? "The submission is empty."
                : "The submission has no .java files, only " + some(others) + ".";
    }

    private List<SkimmedJavaFile> withoutBuildFolders(List<SkimmedJavaFile> files) {
        List<SkimmedJavaFile> code = files.stream()
                .filter(file -> !file.simpleName().endsWith("-info"))
                .toList();
        List<SkimmedJavaFile> kept =
                code.stream().filter(file -> !isInBuildFolder(file)).toList();
        if (kept.isEmpty() || kept.size() == code.size()) {
            return code;
        }
        note(
                "Files in build folders were left out: ",
                code.stream().filter(SourceClassifier::isInBuildFolder).toList());
        return kept;
    }

    /** A package may be called {@code build} or {@code target} too. */
    private static boolean isInBuildFolder(SkimmedJavaFile file) {
        List<String> packages = List.of(file.packageName().split("\\.", -1));
        return List.of(file.folder().split("/", -1)).stream()
                .takeWhile(name -> !name.equals("src"))
                .anyMatch(name -> BUILD_FOLDERS.contains(name) && !packages.contains(name));
    }

    private List<SkimmedJavaFile> withoutProvided(List<SkimmedJavaFile> files) {
        Map<Boolean, List<SkimmedJavaFile>> provided =
                files.stream().collect(Collectors.partitioningBy(SourceClassifier::isProvided));
        note(
                "The provided classes and libraries were used in place of your own versions: ",
                provided.getOrDefault(true, List.of()));
        return provided.getOrDefault(false, List.of());
    }

    private static boolean isProvided(SkimmedJavaFile file) {
        return RESERVED_PACKAGE.matcher(file.packageName()).matches()
                || (file.packageName().contains(".")
                        && file.types().stream()
                                .map(type -> file.qualified(type).replace('.', '/'))
                                .anyMatch(name -> LibraryClassLookup.find(name).isPresent()));
    }

    /** The submission with each file in the package of most of its folder, if that changes anything. */
    private @Nullable SubmissionSources withPackagesMended(List<SkimmedJavaFile> files) {
        Map<String, List<SkimmedJavaFile>> folders =
                files.stream().collect(Collectors.groupingBy(SkimmedJavaFile::folder));
        List<SkimmedJavaFile> moved = new ArrayList<>();
        List<SkimmedJavaFile> mended = new ArrayList<>();
        for (SkimmedJavaFile file : files) {
            String usual = usualPackage(folders.getOrDefault(file.folder(), List.of()));
            boolean stray = !usual.equals(file.packageName());
            mended.add(stray ? file.inPackage(usual) : file);
            if (stray) {
                moved.add(file);
            }
        }
        note("To make your code compile, the package line was changed to match the files beside it in: ", moved);
        return moved.isEmpty() ? null : submission(mended, null);
    }

    private static String usualPackage(List<SkimmedJavaFile> folder) {
        return folder.stream()
                .collect(Collectors.groupingBy(SkimmedJavaFile::packageName, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.<String, Long>comparingByValue()
                        .thenComparing(entry -> !entry.getKey().isEmpty()))
                .map(Map.Entry::getKey)
                .orElse("");
    }

    private SubmissionSources submission(List<SkimmedJavaFile> files, @Nullable SubmissionSources fallback) {
        List<SkimmedJavaFile> chosen = withoutCopies(files);
        note(
                "These files were read under the name of the class that they declare: ",
                chosen.stream()
                        .filter(file ->
                                !file.isNamedAfterItsType() && file.outline().contains("public"))
                        .toList());
        boolean gameElsewhere = chosen.stream().anyMatch(file -> !file.looksLikeATest() && !isInTestFolder(file));
        Map<String, String> main = new TreeMap<>();
        Map<String, String> tests = new TreeMap<>();
        for (SkimmedJavaFile file : chosen) {
            boolean test = file.looksLikeATest() || (gameElsewhere && isInTestFolder(file));
            (test ? tests : main).put(file.properPath(), file.text());
        }
        linksNote().ifPresent(notes::add);
        return new SubmissionSources(main, tests, List.copyOf(notes), null, fallback, collected.kitRevision());
    }

    private static boolean isInTestFolder(SkimmedJavaFile file) {
        return ("/" + file.folder()).matches("(?s).*/tests?/.*")
                && !file.folder().contains("src/main/");
    }

    private List<SkimmedJavaFile> withoutCopies(List<SkimmedJavaFile> files) {
        Map<String, List<SkimmedJavaFile>> byClass = files.stream()
                .sorted(BEST_COPY)
                .collect(Collectors.groupingBy(SkimmedJavaFile::properPath, TreeMap::new, Collectors.toList()));
        List<SkimmedJavaFile> chosen = new ArrayList<>();
        for (List<SkimmedJavaFile> copies : byClass.values()) {
            SkimmedJavaFile best = copies.get(0);
            chosen.add(best);
            note(
                    best.path() + " was graded, and not its other " + (copies.size() > 2 ? "copies: " : "copy: "),
                    copies.subList(1, copies.size()));
        }
        return chosen;
    }

    private void note(String start, List<SkimmedJavaFile> files) {
        if (!files.isEmpty()) {
            notes.add(start + some(files.stream().map(SkimmedJavaFile::path).toList()) + ".");
        }
    }

    /** Names the first few paths, and counts the rest. */
    public static String some(List<String> paths) {
        return Phrases.list(paths, MOST_NAMED);
    }
}
