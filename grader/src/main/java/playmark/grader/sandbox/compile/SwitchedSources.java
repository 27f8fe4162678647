package playmark.grader.sandbox.compile;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import playmark.grader.sandbox.compile.EditSite.Proposal;

/** Sources with many edits in them at once, each behind a call that says which is on. One compilation serves all. */
public final class SwitchedSources {
    /** The class of that call, as the JVM names it. It is only there for javac. */
    public static final String SWITCH = "playmarkedits/Switch";

    private static final String CURRENT = SWITCH.replace('/', '.') + ".current()";

    private final List<Proposal> proposals;
    private final Map<String, String> texts;
    private final Map<String, List<Span>> spans = new HashMap<>();

    /** The code that some edits replace, or the gap that they fill. */
    private record Stretch(int from, int to, boolean isStatement) {}

    /** Text that goes in at an offset. At one offset, what ends comes first, and then the longest of what begins. */
    private record Addition(int offset, int order, String text, List<Proposal> proposals) {}

    private record Span(int start, int end, List<Proposal> proposals) {}

    /** The edits are numbered as in the list. */
    SwitchedSources(Map<String, String> sources, List<Proposal> proposals) {
        this.proposals = List.copyOf(proposals);
        texts = new TreeMap<>(sources);
        texts.replaceAll(this::switched);
        texts.put(
                SWITCH + ".java",
                "package playmarkedits; public class Switch { public static int current() { return -1; } }");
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
                .map(Span::proposals)
                .orElseGet(() -> {
                    List<Proposal> all = inFile.stream()
                            .flatMap(span -> span.proposals.stream())
                            .toList();
                    List<Proposal> statements =
                            all.stream().filter(Proposal::isStatement).toList();
                    return statements.isEmpty() ? all : statements;
                });
    }

    private String switched(String path, String text) {
        Map<Stretch, List<Integer>> stretches = new LinkedHashMap<>();
        for (int number = 0; number < proposals.size(); number++) {
            Proposal proposal = proposals.get(number);
            if (proposal.edit().path().equals(path)) {
                stretches
                        .computeIfAbsent(
                                new Stretch(proposal.from(), proposal.to(), proposal.isStatement()),
                                unused -> new ArrayList<>())
                        .add(number);
            }
        }
        List<Addition> additions = new ArrayList<>();
        stretches.forEach((stretch, numbers) -> additions.addAll(additionsFor(stretch, numbers, text)));
        additions.sort(Comparator.comparingInt(Addition::offset).thenComparingInt(Addition::order));
        var switched = new StringBuilder();
        int copied = 0;
        for (Addition addition : additions) {
            switched.append(text, copied, addition.offset);
            copied = addition.offset;
            spans.computeIfAbsent(path, unused -> new ArrayList<>())
                    .add(new Span(switched.length(), switched.length() + addition.text.length(), addition.proposals));
            switched.append(addition.text);
        }
        return switched.append(text, copied, text.length()).toString();
    }

    /** A statement that is replaced may hold a {@code break}, which a {@code switch} around it would take for its own. */
    private List<Addition> additionsFor(Stretch stretch, List<Integer> numbers, String text) {
        int length = stretch.to - stretch.from;
        List<String> form = length == 0
                ? List.of(" switch (" + CURRENT + ") { ", "case %d -> {%s} ", "}", "")
                : stretch.isStatement
                        ? List.of("{ ", "if (" + CURRENT + " == %d) {%s} else ", "", "}")
                        : List.of("(switch (" + CURRENT + ") { ", "case %d -> %s; ", "default -> ", "; })");
        int order = length == 0 ? 0 : Integer.MAX_VALUE - length;
        List<Proposal> all = numbers.stream().map(proposals::get).toList();
        List<Addition> additions = new ArrayList<>(List.of(new Addition(stretch.from, order, form.get(0), all)));
        for (int number : numbers) {
            SmallEdit edit = proposals.get(number).edit();
            String other = text.substring(stretch.from, edit.start())
                    + edit.replacement()
                    + text.substring(edit.end(), stretch.to);
            additions.add(new Addition(
                    stretch.from,
                    order,
                    String.format(Locale.ROOT, form.get(1), number, other.replaceAll("\\R", " ")),
                    List.of(proposals.get(number))));
        }
        additions.add(new Addition(stretch.from, order, form.get(2), all));
        additions.add(new Addition(stretch.to, Integer.MIN_VALUE + length, form.get(3), all));
        return additions;
    }
}
