package playmark.grader.judge;

import java.util.List;
import java.util.stream.Collectors;
import playmark.engine.Game;
import playmark.grader.scenario.Condition;
import playmark.grader.scenario.Ending;
import playmark.grader.scenario.Mark;

/** Says what a claim asks for, as in "the score should be 100". */
record Wanted(Game game, Mark mark) {
    String clause(Claim claim) {
        List<Claim> parts = claim.parts();
        if (!parts.isEmpty()) {
            return parts.stream()
                    .map(part -> part.parts().isEmpty() ? clause(part) : "(" + clause(part) + ")")
                    .collect(Collectors.joining(claim.needsEveryPart() ? " and " : " or "));
        }
        Condition condition = claim.condition();
        if (condition instanceof Condition.OnBoard board) {
            return BoardWords.of(board, game).wanted(claim.wanted());
        }
        String should = claim.wanted() ? " should " : " should not ";
        if (condition instanceof Condition.Value value) {
            return value.counter().name() + should + "be " + Words.range(value.range());
        }
        if (condition instanceof Condition.Change change) {
            return change.counter().name() + should + "have " + Words.change(change.range()) + Words.since(mark);
        }
        if (condition instanceof Condition.Status status) {
            return "the status returned" + should + "be " + status.status();
        }
        if (condition instanceof Condition.Ended ended) {
            String goesOn = claim.wanted() ? "the game should go on" : "the game should have ended";
            return ended.ending() == Ending.NONE
                    ? goesOn
                    : "the game" + should + "have ended " + ended.ending().how(game);
        }
        if (condition instanceof Condition.Music music) {
            return music.track().isEmpty()
                    ? (claim.wanted() ? "no" : "some") + " music should be playing"
                    : "the music " + music.track() + should + "be playing";
        }
        if (condition instanceof Condition.TextIs text) {
            return "the status line" + should + "be " + StatusLine.quote(text.text());
        }
        if (condition instanceof Condition.TextContains text) {
            return "the status line" + should + "contain " + StatusLine.quote(text.text());
        }
        if (condition instanceof Condition.TextMatches text) {
            return "the status line" + should + "match the regular expression "
                    + StatusLine.quote(text.pattern().pattern());
        }
        return sound(condition, claim.wanted(), should);
    }

    private String sound(Condition condition, boolean wanted, String should) {
        if (condition instanceof Condition.Played played) {
            return "the sound " + played.sound() + should + "be played"
                    + (played.times() == 1 ? "" : " at least " + Words.times(played.times()));
        }
        if (condition instanceof Condition.Heard heard) {
            boolean silence = wanted && heard.range().max() == 0;
            return "the sound " + heard.sound()
                    + (silence
                            ? " should not have been played"
                            : should + "have been played " + Words.times(heard.range()))
                    + Words.since(mark);
        }
        List<String> sounds = ((Condition.SoundsAre) condition).sounds();
        if (sounds.isEmpty()) {
            return (wanted ? "no" : "some") + " sound should be played";
        }
        return "the sounds played" + should + "be exactly " + Words.list(sounds);
    }
}
