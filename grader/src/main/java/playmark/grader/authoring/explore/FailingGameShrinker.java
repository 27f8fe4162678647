package playmark.grader.authoring.explore;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import playmark.grader.assignment.scenario.InlineMazeGame;
import playmark.grader.sandbox.worker.RunnableSolution;

/**
 * Makes a game smaller while the solution still goes wrong in it. Loading a program costs more than a game does, so a
 * round tries all its cuts in one batch, and then makes as many of the good ones together as it can.
 */
record FailingGameShrinker(CorrectSolutions correct, RunnableSolution solution) {
    private static final int MOST_ROUNDS = 8;
    private static final int MOST_CONFIRMED = 4;

    /** A cut can put the difference off a little. */
    private static final int SPARE_TICKS = 3;

    FailingGame shrink(FailingGame found) {
        FailingGame best = firstConfirmed(laterStarts(found)).orElse(found);
        for (int round = 0; round < MOST_ROUNDS; round++) {
            InlineMazeGame game = best.game();
            List<ShrinkStep> cuts = ShrinkStep.of(game);
            Map<InlineMazeGame, FailingGame> alone = failingGames(
                    cuts.stream().map(cut -> cut(game, List.of(cut))).toList(), correct.mostDifferent());
            List<ShrinkStep> good = cuts.stream()
                    .filter(cut -> alone.containsKey(cut(game, List.of(cut))))
                    .toList();
            List<InlineMazeGame> bolder = new ArrayList<>(together(game, good));
            good.forEach(cut -> bolder.add(cut(game, List.of(cut))));
            bolder.removeIf(cut(game, List.of())::equals);
            Optional<FailingGame> smaller =
                    firstConfirmed(bolder.stream().distinct().toList());
            if (smaller.isEmpty() || smaller.get().game().equals(game)) {
                break;
            }
            best = smaller.get();
        }
        return best;
    }

    /** Ever more of the cuts at once, skipping any that spoils the game. The smallest game comes first. */
    private List<InlineMazeGame> together(InlineMazeGame game, List<ShrinkStep> good) {
        List<ShrinkStep> made = new ArrayList<>();
        List<InlineMazeGame> games = new ArrayList<>();
        List<ShrinkStep> left = good;
        for (int pass = 0; pass < MOST_ROUNDS && !left.isEmpty(); pass++) {
            List<InlineMazeGame> tries = new ArrayList<>();
            List<ShrinkStep> more = new ArrayList<>(made);
            for (ShrinkStep cut : left) {
                more.add(cut);
                tries.add(cut(game, more));
            }
            Map<InlineMazeGame, FailingGame> wrong = failingGames(tries, correct.mostDifferent());
            int reached = tries.size();
            while (reached > 0 && !wrong.containsKey(tries.get(reached - 1))) {
                reached--;
            }
            tries.subList(0, reached).stream().filter(wrong::containsKey).forEach(games::add);
            made.addAll(left.subList(0, reached));
            left = left.subList(Math.min(reached + 1, left.size()), left.size());
        }
        Collections.reverse(games);
        return games;
    }

    private static InlineMazeGame cut(InlineMazeGame game, List<ShrinkStep> cuts) {
        return padded(ShrinkStep.apply(cuts, game));
    }

    private static InlineMazeGame padded(InlineMazeGame game) {
        var inputs = new InputSequenceBuilder();
        game.inputs().forEach(input -> inputs.copy(input, true));
        inputs.pause(SPARE_TICKS);
        return game.withInputs(inputs.list());
    }

    /** The game from each later level on, the latest first. */
    private List<InlineMazeGame> laterStarts(FailingGame found) {
        InlineMazeGame game = found.game();
        int index =
                correct.subjects().stream().map(ObservedSubject::kind).toList().indexOf(ObservedSubject.Kind.LEVEL);
        List<InlineMazeGame> games = new ArrayList<>();
        for (int tick = game.inputs().size(); tick > 0; tick--) {
            int level = (int) found.expected().value(tick, index);
            if (level != (int) found.expected().value(tick - 1, index)) {
                List<String> mazes =
                        game.mazes().stream().skip(level - game.level()).toList();
                games.add(padded(new InlineMazeGame(
                        mazes,
                        mazes.isEmpty() ? Map.of() : game.options(),
                        game.files(),
                        level,
                        game.lives(),
                        game.seed(),
                        game.dice(),
                        game.inputs().stream().skip(tick).toList())));
            }
        }
        return games;
    }

    /** Playing every witness is slow, so they are given a few games at a time. */
    private Optional<FailingGame> firstConfirmed(List<InlineMazeGame> games) {
        for (int from = 0; from < games.size(); from += MOST_CONFIRMED) {
            List<InlineMazeGame> some = games.subList(from, Math.min(games.size(), from + MOST_CONFIRMED));
            Map<InlineMazeGame, FailingGame> wrong = failingGames(some, correct.all());
            Optional<FailingGame> first = some.stream()
                    .flatMap(game -> Optional.ofNullable(wrong.get(game)).stream())
                    .findFirst();
            if (first.isPresent()) {
                return first;
            }
        }
        return Optional.empty();
    }

    /** Those of the games that can be played, and in which the solution goes wrong. */
    private Map<InlineMazeGame, FailingGame> failingGames(
            List<InlineMazeGame> tried, List<CorrectSolutions.Witness> witnesses) {
        Map<InlineMazeGame, FailingGame> failingGames = new HashMap<>();
        correct.compare(tried.stream().distinct().toList(), solution, () -> witnesses).stream()
                .filter(CorrectSolutions.Comparison::differs)
                .forEach(each -> correct.failing(each).ifPresent(found -> failingGames.put(each.game(), found)));
        return failingGames;
    }
}
