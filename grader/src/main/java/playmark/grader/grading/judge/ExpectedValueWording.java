package playmark.grader.grading.judge;

import java.util.List;
import java.util.stream.Collectors;
import playmark.engine.Game;
import playmark.grader.base.condition.BaselineTick;
import playmark.grader.base.condition.GameEnding;
import playmark.grader.base.condition.TickCondition;

/** Says what a claim asks for, as in "the score should be 100". */
record ExpectedValueWording(Game game, BaselineTick mark) {
    String clause(SignedCondition claim) {
        List<SignedCondition> parts = claim.parts();
        if (!parts.isEmpty()) {
            return parts.stream()
                    .map(part -> part.parts().isEmpty() ? clause(part) : "(" + clause(part) + ")")
                    .collect(Collectors.joining(claim.needsEveryPart() ? " and " : " or "));
        }
        TickCondition condition = claim.condition();
        if (condition instanceof TickCondition.OnBoard board) {
            return BoardConditionWording.of(board, game).wanted(claim.wanted());
        }
        String should = claim.wanted() ? " should " : " should not ";
        if (condition instanceof TickCondition.Value value) {
            return value.counter().name() + should + "be " + ValueWording.range(value.range());
        }
        if (condition instanceof TickCondition.Change change) {
            return change.counter().name() + should + "have " + ValueWording.change(change.range())
                    + ValueWording.since(mark);
        }
        if (condition instanceof TickCondition.Status status) {
            return "the status returned" + should + "be " + status.status();
        }
        if (condition instanceof TickCondition.Ended ended) {
            String goesOn = claim.wanted() ? "the game should go on" : "the game should have ended";
            return ended.ending() == GameEnding.NONE
                    ? goesOn
                    : "the game" + should + "have ended " + ended.ending().how(game);
        }
        if (condition instanceof TickCondition.Music music) {
            return music.track().isEmpty()
                    ? (claim.wanted() ? "no" : "some") + " music should be playing"
                    : "the music " + music.track() + should + "be playing";
        }
        if (condition instanceof TickCondition.TextIs text) {
            return "the status line" + should + "be " + StatusLineFormatter.quote(text.text());
        }
        if (condition instanceof TickCondition.TextContains text) {
            return "the status line" + should + "contain " + StatusLineFormatter.quote(text.text());
        }
        if (condition instanceof TickCondition.TextMatches text) {
            return "the status line" + should + "match the regular expression "
                    + StatusLineFormatter.quote(text.pattern().pattern());
        }
        return sound(condition, claim.wanted(), should);
    }

    private String sound(TickCondition condition, boolean wanted, String should) {
        if (condition instanceof TickCondition.Played played) {
            return "the sound " + played.sound() + should + "be played"
                    + (played.times() == 1 ? "" : " at least " + ValueWording.times(played.times()));
        }
        if (condition instanceof TickCondition.Heard heard) {
            boolean silence = wanted && heard.range().max() == 0;
            return "the sound " + heard.sound()
                    + (silence
                            ? " should not have been played"
                            : should + "have been played " + ValueWording.times(heard.range()))
                    + ValueWording.since(mark);
        }
        List<String> sounds = ((TickCondition.SoundsAre) condition).sounds();
        if (sounds.isEmpty()) {
            return (wanted ? "no" : "some") + " sound should be played";
        }
        return "the sounds played" + should + "be exactly " + ValueWording.list(sounds);
    }
}
