package playmark.grader.feedback.explain;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import playmark.grader.base.trace.LoggedReplay.Call;
import playmark.grader.feedback.ExplainedFailure.Calls;
import playmark.stage.Deed;

/** Words calls into the skeleton, with repeats counted rather than listed. */
final class CallWording {
    private static final int MOST_SENTENCES = 3;
    private static final int MOST_PLACES = 3;

    private CallWording() {}

    /** A sentence for each of the last few ticks and methods. */
    static List<Calls> called(List<Call> calls) {
        Map<String, List<Call>> groups = calls.stream()
                .collect(Collectors.groupingBy(
                        call -> call.tick() + spelling(call), LinkedHashMap::new, Collectors.toList()));
        List<Calls> sentences = new ArrayList<>();
        for (List<Call> group : groups.values()) {
            Call call = group.get(0);
            String often = group.size() == 1 ? "" : times(group.size()) + " ";
            sentences.add(of(spelling(call) + " was called " + often + FrameComparison.when(call.tick()), group));
        }
        return sentences.subList(Math.max(0, sentences.size() - MOST_SENTENCES), sentences.size());
    }

    static Calls of(String what, List<Call> calls) {
        Map<String, Long> places = calls.stream()
                .map(Call::place)
                .filter(place -> !place.isEmpty())
                .collect(Collectors.groupingBy(Function.identity(), LinkedHashMap::new, Collectors.counting()));
        return new Calls(
                what,
                places.entrySet().stream()
                        .limit(MOST_PLACES)
                        .map(place ->
                                place.getKey() + (place.getValue() == 1 ? "" : " (" + times(place.getValue()) + ")"))
                        .toList());
    }

    /** An id as the Java constant that it came from. */
    static String constant(String id) {
        return id.toUpperCase(Locale.ROOT).replace('-', '_');
    }

    static String playSound(String sound) {
        return "playSound(" + constant(sound) + ")";
    }

    private static String spelling(Call call) {
        return spelling(call.deed(), call.argument());
    }

    static String spelling(Deed deed, String argument) {
        return switch (deed) {
            case SCORE -> "increaseScore(" + argument + ")";
            case LIVES -> argument.startsWith("-") ? "decLives()" : "incLives()";
            case SOUND -> playSound(argument);
            case POSE -> argument;
            case VALUE -> {
                String[] gaugeAndValue = argument.split("=", 2);
                yield "show(" + constant(gaugeAndValue[0]) + ", " + gaugeAndValue[gaugeAndValue.length - 1] + ")";
            }
            case MUSIC -> argument.isEmpty() ? "pauseMusic()" : "playMusic(" + constant(argument) + ")";
            case END -> "endGame(" + constant(argument) + ")";
            case TEXT -> "setGameStatText";
            case READ_INPUT -> "getKey()";
            case MOVE -> "moveTo";
            case SHOW -> "setVisible(true)";
            case HIDE -> "setVisible(false)";
            case REMOVE -> "removeFromScreen()";
            case MAKE -> "The constructor";
        };
    }

    static String times(long count) {
        return count == 1 ? "once" : count == 2 ? "twice" : count + " times";
    }
}
