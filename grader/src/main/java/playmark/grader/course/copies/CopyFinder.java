package playmark.grader.course.copies;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import org.apache.commons.lang3.StringUtils;
import playmark.grader.base.read.ContentHash;
import playmark.grader.grading.intake.MemberShapes;

/** Finds submissions whose games are the same but for names, layout and comments. Any number of threads may add to it. */
public final class CopyFinder {
    /** Less code than this, beyond the starter's, may well be the same by chance. */
    private static final int FEWEST_TOKENS = 300;

    /** Beyond this many that are all the same, each is paired with the first alone. */
    private static final int MOST_PAIRED_IN_FULL = 20;

    private final Set<String> starter;

    /** By the hash of a game's shapes, and then by a submission's id, the hash of its game's text. */
    private final Map<String, Map<String, String>> alike = new ConcurrentHashMap<>();

    public CopyFinder(Map<String, String> starter) {
        this.starter = Set.copyOf(MemberShapes.of(starter.values()));
    }

    public void add(String id, Map<String, String> sources) {
        List<String> own = MemberShapes.of(sources.values()).stream()
                .filter(shape -> !starter.contains(shape))
                .toList();
        if (own.stream().mapToInt(shape -> StringUtils.countMatches(shape, ' ')).sum() >= FEWEST_TOKENS) {
            alike.computeIfAbsent(
                            new ContentHash().add(String.join("", own)).hex(), any -> new ConcurrentSkipListMap<>())
                    .put(id, new ContentHash().add(sources).hex());
        }
    }

    public List<SimilarPair> pairs() {
        List<SimilarPair> pairs = new ArrayList<>();
        for (Map<String, String> texts : alike.values()) {
            List<String> ids = List.copyOf(texts.keySet());
            for (int i = 0; i < (ids.size() > MOST_PAIRED_IN_FULL ? 1 : ids.size()); i++) {
                String first = ids.get(i);
                ids.subList(i + 1, ids.size())
                        .forEach(second -> pairs.add(new SimilarPair(
                                first,
                                second,
                                Objects.equals(texts.get(first), texts.get(second))
                                        ? "identical code"
                                        : "the same code but for names, layout and comments")));
            }
        }
        pairs.sort(Comparator.comparing(SimilarPair::first).thenComparing(SimilarPair::second));
        return pairs;
    }
}
