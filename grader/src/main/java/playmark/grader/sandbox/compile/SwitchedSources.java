package playmark.grader.sandbox.compile;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import playmark.grader.sandbox.compile.EditSite.Proposal;

/** Sources with many edits in them at once, each behind a call that says whether it is on. One compilation serves all. */
public final class SwitchedSources {
    /** The class of that call, as the JVM names it. It is only there for javac. */
    public static final String SWITCH = "playmarkedits/Switch";

    private final Map<String, String> texts;
    private final Map<String, List<Span>> spans = new HashMap<>();

    /** Text that goes in at an offset. At one offset, what ends comes first, and then the longest of what begins. */
    private record Addition(int offset, int order, String text, Proposal proposal) {}

    private record Span(int start, int end, Proposal proposal) {}

    /** The edits are numbered as in the list. */
    SwitchedSources(Map<String, String> sources, List<Proposal> proposals) {
        texts = new TreeMap<>(sources);
        texts.replaceAll((path, text) -> switched(path, text, proposals));
        texts.put(
                SWITCH + ".java",
                "package playmarkedits; public class Switch { public static boolean isOn(int edit) { return false; } }");
    }

    Map<String, String> texts() {
        return texts;
    }

    /** The edit whose own code has an error, or else all that could have caused it. */
    List<Proposal> toBlame(String path, long offset) {
        List<Span> inFile = spans.getOrDefault(path, List.of());
        return inFile.stream()
                .filter(span -> span.start <= offset && offset < span.end)
                .findFirst()
                .map(span -> List.of(span.proposal))
                .orElseGet(() -> {
                    List<Proposal> all = inFile.stream().map(Span::proposal).toList();
                    List<Proposal> statements =
                            all.stream().filter(Proposal::isStatement).toList();
                    return statements.isEmpty() ? all : statements;
                });
    }

    private String switched(String path, String text, List<Proposal> proposals) {
        List<Addition> additions = new ArrayList<>();
        for (int number = 0; number < proposals.size(); number++) {
            if (proposals.get(number).edit().path().equals(path)) {
                additions.addAll(additionsFor(proposals.get(number), number, text));
            }
        }
        additions.sort(Comparator.comparingInt(Addition::offset).thenComparingInt(Addition::order));
        var switched = new StringBuilder();
        int copied = 0;
        for (Addition addition : additions) {
            switched.append(text, copied, addition.offset);
            copied = addition.offset;
            spans.computeIfAbsent(path, unused -> new ArrayList<>())
                    .add(new Span(switched.length(), switched.length() + addition.text.length(), addition.proposal));
            switched.append(addition.text);
        }
        return switched.append(text, copied, text.length()).toString();
    }

    private static List<Addition> additionsFor(Proposal proposal, int number, String text) {
        SmallEdit edit = proposal.edit();
        String isOn = SWITCH.replace('/', '.') + ".isOn(" + number + ")";
        String other = (text.substring(proposal.from(), edit.start())
                        + edit.replacement()
                        + text.substring(edit.end(), proposal.to()))
                .replaceAll("\\R", " ");
        int length = proposal.to() - proposal.from();
        if (length == 0) {
            return List.of(new Addition(proposal.from(), 0, " if (" + isOn + ") {" + other + "}", proposal));
        }
        return List.of(
                new Addition(
                        proposal.from(),
                        Integer.MAX_VALUE - length,
                        proposal.isStatement()
                                ? "{ if (" + isOn + ") {" + other + "} else "
                                : "(" + isOn + " ? (" + other + ") : ",
                        proposal),
                new Addition(proposal.to(), Integer.MIN_VALUE + length, proposal.isStatement() ? "}" : ")", proposal));
    }
}
