package playmark.grader.course.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOFunction;
import org.eclipse.jgit.errors.AmbiguousObjectException;
import org.eclipse.jgit.errors.IncorrectObjectTypeException;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevSort;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.treewalk.TreeWalk;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.grading.intake.FolderLister;
import playmark.grader.grading.intake.SubmissionReader;
import playmark.grader.grading.intake.SubmissionSources;
import playmark.grader.grading.intake.SubmittedFile;

/** A student's repository. Only its stored objects are read: nothing is checked out, so no hook or filter runs. */
public final class GitClone {
    /** Stands for the last commit until one is chosen. */
    static final String HEAD = Constants.HEAD;

    private final Path folder;
    private final Path gitFolder;

    /** A commit, and when it is taken to have been handed in. */
    public record Commit(String id, Instant time) {}

    private GitClone(Path folder, Path gitFolder) {
        this.folder = folder;
        this.gitFolder = gitFolder;
    }

    /** The ordinary or bare repository that a folder is. */
    static Optional<GitClone> at(ExportEntry node) {
        if (!(node instanceof ExportEntry.OnDisk onDisk)) {
            return Optional.empty();
        }
        return Stream.of(onDisk.file().resolve(".git"), onDisk.file())
                .filter(git -> Files.isRegularFile(git.resolve(HEAD)) && Files.isDirectory(git.resolve("objects")))
                .findFirst()
                .map(git -> new GitClone(onDisk.file(), git));
    }

    /** One that cannot be read is not empty, so that its student gets an error and no zero. */
    boolean isEmpty() {
        try {
            return reading(repository -> repository.resolve(HEAD) == null);
        } catch (InputException damaged) {
            return false;
        }
    }

    /** The states of the checked-out branch, oldest first. No commit counts as older than one that it builds on. */
    public List<Commit> commits() {
        return reading(repository -> {
            try (var walk = new RevWalk(repository)) {
                walk.setRetainBody(false);
                walk.sort(RevSort.TOPO);
                walk.sort(RevSort.REVERSE, true);
                RevCommit head = walk.parseCommit(repository.resolve(HEAD));
                walk.markStart(head);
                Map<RevCommit, Integer> seconds = new HashMap<>();
                for (RevCommit commit : walk) {
                    seconds.put(
                            commit,
                            Stream.of(commit.getParents())
                                    .map(parent -> seconds.getOrDefault(parent, 0))
                                    .reduce(commit.getCommitTime(), Math::max));
                }
                Deque<Commit> branch = new ArrayDeque<>();
                for (RevCommit commit = head;
                        commit != null;
                        commit = commit.getParentCount() == 0 ? null : commit.getParent(0)) {
                    branch.push(new Commit(commit.name(), Instant.ofEpochSecond(seconds.getOrDefault(commit, 0))));
                }
                return List.copyOf(branch);
            }
        });
    }

    /** The one commit whose id starts with these digits, with the date that it gives itself. */
    public Optional<Commit> find(String digits) {
        return reading(repository -> {
            try (var walk = new RevWalk(repository)) {
                ObjectId id = repository.resolve(digits);
                // A branch may be named like an id.
                if (id == null || !id.name().startsWith(digits)) {
                    return Optional.empty();
                }
                RevCommit commit = walk.parseCommit(id);
                return Optional.of(new Commit(commit.name(), Instant.ofEpochSecond(commit.getCommitTime())));
            } catch (MissingObjectException | AmbiguousObjectException | IncorrectObjectTypeException unknown) {
                return Optional.empty();
            }
        });
    }

    /** The sources in a commit. */
    public SubmissionSources read(String commit) {
        return SubmissionReader.read(TextFileReader.name(folder), receiver -> {
            try (Repository repository = open();
                    var commits = new RevWalk(repository);
                    var tree = new TreeWalk(repository)) {
                tree.addTree(commits.parseCommit(repository.resolve(commit)).getTree());
                while (tree.next()) {
                    receiver.accept(fileAt(tree));
                    if (tree.isSubtree() && !SubmittedFile.isClutter(tree.getNameString())) {
                        tree.enterSubtree();
                    }
                }
            }
        });
    }

    /** Folders are listed too, so that the limit on entries holds for a tree of nothing else. */
    private static SubmittedFile fileAt(TreeWalk tree) {
        ObjectId id = tree.getObjectId(0);
        int type = tree.getRawMode(0) & FileMode.TYPE_MASK;
        boolean isLink = type == FileMode.TYPE_SYMLINK || type == FileMode.TYPE_GITLINK;
        return new SubmittedFile(
                tree.getPathString() + (tree.isSubtree() ? "/" : ""),
                isLink ? id.name() : null,
                0,
                () -> FolderLister.failingUnchecked(
                        () -> tree.getObjectReader().open(id).openStream()));
    }

    /** The sources that lie in the clone's folder, committed or not. A bare repository has none. */
    public Optional<SubmissionSources> workingFiles() {
        return folder.equals(gitFolder)
                ? Optional.empty()
                : Optional.of(SubmissionReader.read(folder))
                        .filter(files -> !files.main().isEmpty());
    }

    private <T> T reading(IOFunction<Repository, T> work) {
        try (Repository repository = open()) {
            return work.apply(repository);
        } catch (IOException | RuntimeException e) {
            // JGit reports much damage unchecked.
            throw new InputException(folder, "the repository cannot be read, so clone it again: " + e.getMessage());
        }
    }

    private Repository open() throws IOException {
        IsolatedGitSettings.install();
        return new FileRepositoryBuilder()
                .setGitDir(gitFolder.toFile())
                .setBare()
                .build();
    }
}
