package playmark.grader.base.profile;

import java.io.Serializable;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What ran while a solution played some scripts.
 *
 * @param lines every line of the solution; the sets of bits here number them
 * @param scripts in the order in which they were given
 * @param ticksRun for each line, on how many ticks it ran
 * @param linesByKind for each sprite, the lines that ran while its object's method was the innermost of any object's
 * @param paths the calls that led to each act
 * @param fieldValues for a field, by its full name, the values that it held in each sprite's objects; two at most
 * @param whole whether every script was played to its end
 */
public record PlayProfile(
        List<CodeLine> lines,
        List<Played> scripts,
        List<Integer> ticksRun,
        Map<String, BitSet> linesByKind,
        List<ActPath> paths,
        Map<String, Map<String, Set<Integer>>> fieldValues,
        boolean whole)
        implements Serializable {
    /** Nothing was played. */
    public static final PlayProfile NONE =
            new PlayProfile(List.of(), List.of(), List.of(), Map.of(), List.of(), Map.of(), false);

    /**
     * The lines that one script ran, and the work that it took. One that was not played has none.
     *
     * @param early those that ran before its last two ticks, and {@code late} those that ran in them
     */
    public record Played(BitSet lines, BitSet early, BitSet late, long work, boolean faulted) implements Serializable {
        public static final Played NOT = new Played(new BitSet(), new BitSet(), new BitSet(), 0, true);
    }

    /**
     * One way in which an act came about.
     *
     * @param calls the solution's own lines, innermost first
     */
    public record ActPath(GameAct act, List<CodeLine> calls, int times) implements Serializable {}

    /** The same, for scripts that are only the beginnings of what should have been played. */
    public PlayProfile cutShort() {
        return new PlayProfile(lines, scripts, ticksRun, linesByKind, paths, fieldValues, false);
    }

    /** The {@linkplain CodeLine#methodKey keys} of the methods that ran for a sprite's objects. */
    public Set<String> methodsRunFor(String sprite) {
        return linesByKind.getOrDefault(sprite, new BitSet()).stream()
                .mapToObj(index -> lines.get(index).methodKey())
                .collect(Collectors.toSet());
    }
}
