package playmark.grader.sandbox.compile;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.MethodInvocationTree;
import java.util.Map;
import java.util.Set;
import javax.tools.Diagnostic;

/** Recognises what came after Java 17. An older javac takes it for a slip, so the commonest additions are listed. */
final class NewerJavaDetector {
    private static final Map<String, String> WAYS_OUT = Map.ofEntries(
            Map.entry("getFirst", "get(0), or iterator().next()"),
            Map.entry("getLast", "get(list.size() - 1)"),
            Map.entry("addFirst", "add(0, item)"),
            Map.entry("addLast", "add(item)"),
            Map.entry("removeFirst", "remove(0)"),
            Map.entry("removeLast", "remove(list.size() - 1)"),
            Map.entry("reversed", "Collections.reverse on a copy"),
            Map.entry("clamp", "Math.max(low, Math.min(high, value))"),
            Map.entry("IO", "System.out"));
    private static final Set<String> MEMBERS = words("""
            getFirst getLast addFirst addLast removeFirst removeLast reversed firstEntry lastEntry pollFirstEntry
            pollLastEntry putFirst putLast sequencedKeySet sequencedValues sequencedEntrySet newHashMap newHashSet
            newLinkedHashMap newLinkedHashSet clamp ceilDiv ceilMod divideExact powExact TAU repeat
            splitWithDelimiters gather threadId ofVirtual""");
    private static final Set<String> TYPES =
            words("SequencedCollection SequencedSet SequencedMap Gatherer Gatherers IO ScopedValue MatchException");
    private static final Set<String> SYNTAX_CODES = words("""
            compiler.err.feature.not.supported.in.source compiler.err.feature.not.supported.in.source.plural
            compiler.err.preview.feature.disabled compiler.err.preview.feature.disabled.plural
            compiler.err.underscore.as.identifier compiler.err.underscore.as.identifier.in.lambda
            compiler.err.call.must.be.first.stmt.in.ctor compiler.err.instanceof.pattern.no.subtype""");

    private NewerJavaDetector() {}

    static boolean isJdkMember(String name) {
        return MEMBERS.contains(name);
    }

    static boolean isJdkType(String simpleName) {
        return TYPES.contains(simpleName);
    }

    static boolean isNewerSyntax(Diagnostic<?> error, ParsedSource source) {
        return SYNTAX_CODES.contains(error.getCode()) || isRecordPattern(error.getPosition(), source);
    }

    static String wayOut(String subject) {
        return WAYS_OUT.containsKey(subject) ? " Write " + WAYS_OUT.get(subject) + "." : "";
    }

    /** JDK 17 stumbles at the bracket of {@code instanceof Spot(int x)}, and takes {@code case Spot(} for a call. */
    private static boolean isRecordPattern(long position, ParsedSource source) {
        return source.all(InstanceOfTree.class)
                        .anyMatch(test ->
                                source.end(test) == position && source.text().startsWith("(", (int) position))
                || source.all(CaseTree.class)
                        .flatMap(branch -> branch.getExpressions().stream())
                        .anyMatch(label -> label instanceof MethodInvocationTree call
                                && !call.getArguments().isEmpty()
                                && source.start(call) < position
                                && position <= source.end(call) + 1);
    }

    private static Set<String> words(String text) {
        return Set.of(text.split("\\s+"));
    }
}
