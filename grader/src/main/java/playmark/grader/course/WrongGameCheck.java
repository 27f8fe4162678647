package playmark.grader.course;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import playmark.engine.Game;
import playmark.grader.course.export.ClassExport;
import playmark.grader.course.export.SubmissionRef;
import playmark.grader.grading.OtherGameDetector;

/**
 * The game that most of a class handed in, when it is not the assignment's.
 *
 * @param count how many of the submissions that were read are for it
 * @param read how many were read and had any source
 */
public record WrongGameCheck(Game game, int count, int read) {
    /** Enough to tell, without reading a large class twice. */
    private static final int MOST_READ = 50;

    /** Looks at submissions from all through the export, and compiles none. */
    public static Optional<WrongGameCheck> in(ClassExport export, Game assigned) {
        List<SubmissionRef> handins = export.handins();
        int sample = Math.min(MOST_READ, handins.size());
        List<Optional<Game>> others = new ArrayList<>();
        for (int i = 0; i < sample; i++) {
            Collection<String> sources = sources(export, handins.get(i * handins.size() / sample));
            if (!sources.isEmpty()) {
                others.add(OtherGameDetector.of(assigned, sources));
            }
        }
        return others.stream().flatMap(Optional::stream).collect(Collectors.groupingBy(Game::id)).values().stream()
                .filter(same -> 2 * same.size() > others.size())
                .findFirst()
                .map(same -> new WrongGameCheck(same.get(0), same.size(), others.size()));
    }

    private static Collection<String> sources(ClassExport export, SubmissionRef handin) {
        try {
            return export.read(handin).main().values();
        } catch (RuntimeException | StackOverflowError reportedWhenItIsGraded) {
            return List.of();
        }
    }
}
