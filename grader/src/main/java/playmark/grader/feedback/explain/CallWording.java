package playmark.grader.feedback.explain;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import playmark.grader.base.condition.SpriteName;
import playmark.grader.base.trace.LoggedReplay.Call;
import playmark.grader.base.trace.SourceLine;
import playmark.grader.feedback.ExplainedFailure.Calls;
import playmark.grader.feedback.FrameComparison;
import playmark.grader.grading.judge.ValueWording;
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
            String often = group.size() == 1 ? "" : ValueWording.times(group.size()) + " ";
            sentences.add(of(spelling(call) + " was called " + often + when(call.tick()), group));
        }
        return sentences.subList(Math.max(0, sentences.size() - MOST_SENTENCES), sentences.size());
    }

    static Calls of(String what, List<Call> calls) {
        List<String> places = calls.stream()
                .filter(call -> !call.place().isEmpty())
                .map(call -> call.place().stream().map(SourceLine::place).collect(Collectors.joining(", from ")))
                .toList();
        return new Calls(
                what, ValueWording.counted(places).stream().limit(MOST_PLACES).toList());
    }

    /** A sentence that points at no line. */
    static Calls of(String what) {
        return new Calls(what, List.of());
    }

    static Calls neverCame(String call, int tick) {
        return of(call + " was due " + when(tick) + ", but the call never came");
    }

    static Calls neverLeft(String object, int tick) {
        return of(object + " should have left the screen " + when(tick)
                + ", but neither removeFromScreen() nor setVisible(false) was called on it");
    }

    /** A log ends at the failure, so {@code later} is the tick on which the frames show one after all. */
    static Calls neverPut(String object, int tick, OptionalInt later) {
        return of(object + " was due " + when(tick) + ", but your code put none there"
                + (later.isPresent() ? " until tick " + later.getAsInt() : ""));
    }

    static Calls noneMade(SpriteName sprite, FrameComparison games) {
        OptionalInt later = games.laterShown(shown -> shown.sprite().equals(sprite.id()));
        return of("No " + sprite.label() + " was made in "
                + (games.tick() == 0 ? "init()" : "init() or move() up to tick " + games.tick())
                + (later.isPresent() ? ". Your first appears on tick " + later.getAsInt() : ""));
    }

    /** A tick as the end of a sentence. */
    static String when(int tick) {
        return tick == 0 ? "at the start" : "on tick " + tick;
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
}
