package playmark.grader.explore;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import playmark.grader.scenario.InlineGame;
import playmark.grader.trace.Script;
import playmark.grader.worker.Program;

/**
 * Makes a case smaller while the solution still goes wrong in it. Loading a program costs more than a game does, so a
 * round tries all its cuts in one batch, and then makes as many of the good ones together as it can.
 */
record Shrinker(Panel panel, Program solution) {
    private static final int MOST_ROUNDS = 8;
    private static final int MOST_CONFIRMED = 4;

    /** A cut can put the breach off a little. */
    private static final int SPARE_TICKS = 3;

    Case shrink(Case found) {
        Case best = firstConfirmed(laterStarts(found)).orElse(found);
        List<Cut> none = List.of();
        for (int round = 0; round < MOST_ROUNDS; round++) {
            InlineGame game = best.game();
            List<Cut> cuts = Cut.of(game);
            Map<InlineGame, Case> alone =
                    cases(cuts.stream().map(cut -> cut(game, List.of(cut))).toList(), panel.extremes());
            List<Cut> good = cuts.stream()
                    .filter(cut -> alone.containsKey(cut(game, List.of(cut))))
                    .toList();
            List<InlineGame> bolder = new ArrayList<>(together(game, good));
            good.forEach(cut -> bolder.add(cut(game, List.of(cut))));
            bolder.removeIf(cut(game, none)::equals);
            Optional<Case> smaller = firstConfirmed(bolder.stream().distinct().toList());
            if (smaller.isEmpty() || smaller.get().game().equals(game)) {
                break;
            }
            best = smaller.get();
        }
        return best;
    }

    /** Ever more of the cuts at once, skipping any that spoils the game. The smallest game comes first. */
    private List<InlineGame> together(InlineGame game, List<Cut> good) {
        List<Cut> made = new ArrayList<>();
        List<InlineGame> games = new ArrayList<>();
        List<Cut> left = good;
        for (int pass = 0; pass < MOST_ROUNDS && !left.isEmpty(); pass++) {
            List<InlineGame> tries = new ArrayList<>();
            List<Cut> more = new ArrayList<>(made);
            for (Cut cut : left) {
                more.add(cut);
                tries.add(cut(game, more));
            }
            Map<InlineGame, Case> wrong = cases(tries, panel.extremes());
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

    private static InlineGame cut(InlineGame game, List<Cut> cuts) {
        return padded(Cut.apply(cuts, game));
    }

    private static InlineGame padded(InlineGame game) {
        var inputs = new Inputs();
        game.inputs().forEach(input -> inputs.copy(input, true));
        inputs.pause(SPARE_TICKS);
        return game.withInputs(inputs.list());
    }

    /** The game from each later level on, the latest first. */
    private List<InlineGame> laterStarts(Case found) {
        InlineGame game = found.game();
        int index = panel.subjects().stream().map(Subject::kind).toList().indexOf(Subject.Kind.LEVEL);
        List<InlineGame> games = new ArrayList<>();
        for (int tick = game.inputs().size(); tick > 0; tick--) {
            int level = (int) found.expected().value(tick, index);
            if (level != (int) found.expected().value(tick - 1, index)) {
                List<String> mazes =
                        game.mazes().stream().skip(level - game.level()).toList();
                games.add(padded(new InlineGame(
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

    /** The whole panel is dear, so it sees a few games at a time. */
    private Optional<Case> firstConfirmed(List<InlineGame> games) {
        for (int from = 0; from < games.size(); from += MOST_CONFIRMED) {
            List<InlineGame> some = games.subList(from, Math.min(games.size(), from + MOST_CONFIRMED));
            Map<InlineGame, Case> wrong = cases(some, panel.all());
            Optional<Case> first = some.stream()
                    .flatMap(game -> Optional.ofNullable(wrong.get(game)).stream())
                    .findFirst();
            if (first.isPresent()) {
                return first;
            }
        }
        return Optional.empty();
    }

    /** Those of the games that can be played, and in which the solution goes wrong. */
    private Map<InlineGame, Case> cases(List<InlineGame> tried, List<Panel.Witness> witnesses) {
        List<InlineGame> games = new ArrayList<>();
        List<Script> scripts = new ArrayList<>();
        tried.stream()
                .distinct()
                .forEach(game -> panel.script(game).ifPresent(script -> {
                    games.add(game);
                    scripts.add(script);
                }));
        List<Sight> seen = panel.watch(solution, scripts);
        List<Sight> expected = panel.watch(panel.reference(), scripts);
        List<Integer> differing = IntStream.range(0, games.size())
                .filter(i -> !seen.get(i).equals(expected.get(i)))
                .boxed()
                .toList();
        List<List<Sight>> others = panel.watch(
                witnesses.subList(1, witnesses.size()),
                differing.stream().map(scripts::get).toList());
        Map<InlineGame, Case> cases = new HashMap<>();
        for (int k = 0; k < differing.size(); k++) {
            int i = differing.get(k);
            InlineGame game = games.get(i);
            List<Sight> right = new ArrayList<>(List.of(expected.get(i)));
            right.addAll(others.get(k));
            Breach.find(panel.subjects(), right, seen.get(i))
                    .ifPresent(breach -> cases.put(game, Case.of(game, breach, right, seen.get(i))));
        }
        return cases;
    }
}
