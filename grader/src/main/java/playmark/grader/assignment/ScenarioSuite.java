package playmark.grader.assignment;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import playmark.grader.assignment.scenario.Scenario;
import playmark.grader.assignment.scenario.ScenarioReader;
import playmark.grader.assignment.scenario.ScenarioWriter;
import playmark.grader.base.read.FileTreeReader;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.read.YamlNode;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.result.WeightedShares;
import playmark.text.Spelling;

/**
 * An assignment with all its scenarios, each worth a fixed number of points.
 *
 * @param entries in the order of the assignment's rules, then of their ids
 * @param revision a short hash of the assignment's file, handout, levels, scenarios and provided code
 * @param hiddenPoints in a student's copy, the points of the scenarios that it lacks
 * @param milestonePoints by a milestone's id, what scenarios are worth when it is graded by itself
 */
public record ScenarioSuite(
        Assignment assignment,
        List<Entry> entries,
        String revision,
        double hiddenPoints,
        Map<String, ScenarioPoints> milestonePoints) {
    /** A suite that shares out each milestone's points among these entries. */
    public ScenarioSuite(Assignment assignment, List<Entry> entries, String revision, double hiddenPoints) {
        this(assignment, entries, revision, hiddenPoints, ScenarioPoints.ofMilestones(assignment, entries));
    }

    /**
     * One handing-in of a term.
     *
     * @param milestoneId null for the whole assignment
     * @param column its header in a gradebook
     * @param deadline as it is written at {@code file} and {@code line}
     */
    public record Collection(
            @Nullable String milestoneId,
            String column,
            @Nullable String deadline,
            String file,
            int line) {}

    /** A scenario, the rule that it tests, its points, and a hash of its set-up and input. */
    public record Entry(Scenario scenario, HandoutRule rule, double points, String scriptHash) {
        public String id() {
            return scenario.id();
        }
    }

    /** Reads every scenario below the assignment's folder. A rule with none has no points. */
    public static ScenarioSuite read(Assignment assignment) {
        ScenarioReader reader = new ScenarioReader(assignment.defaults());
        List<Scenario> scenarios = new ArrayList<>();
        Set<String> ids = new HashSet<>();
        for (Path file : scenarioFiles(assignment)) {
            Scenario scenario = reader.read(file, idOf(file, assignment));
            requireGradable(scenario, assignment);
            if (!ids.add(scenario.id())) {
                throw new InputException(file, 1, "another scenario has the id " + scenario.id());
            }
            scenarios.add(scenario);
        }
        List<Entry> entries = share(assignment, scenarios);
        return AssignmentLockFile.beside(assignment)
                .map(lock -> lock.apply(assignment, entries))
                .orElseGet(() ->
                        new ScenarioSuite(assignment, entries, AssignmentHashes.revision(assignment, entries), 0));
    }

    /**
     * The place, from 0, of the milestone by which a scenario can pass: the latest among its rule and its needs. A rule
     * that no milestone lists comes after them all, so the place may equal the number of milestones.
     */
    public int milestoneOf(Entry entry) {
        return assignment.milestoneOf(entry);
    }

    /**
     * The scenarios of a milestone and of those before it, scaled to its points, with no design or tests part. The
     * revision stays, so that a kit for a milestone is as up to date as the whole one.
     */
    public ScenarioSuite forMilestone(String id) {
        Milestone milestone = assignment.milestones().stream()
                .filter(each -> each.id().equals(id))
                .findFirst()
                .orElseThrow(() -> noMilestone(id));
        ScenarioPoints worth = milestonePoints.getOrDefault(id, new ScenarioPoints(Map.of(), 0));
        List<Entry> due = worth.appliedTo(ScenarioPoints.dueBy(milestone, assignment, entries));
        double points = PointsMath.sum(due, Entry::points);
        if (points == 0) {
            throw new InputException(assignment.file(), 1, "no scenario here has points by the milestone " + id);
        }
        Assignment narrowed = assignment.upTo(milestone, points + worth.hiddenPoints());
        Map<String, ScenarioPoints> earlier = new LinkedHashMap<>(milestonePoints);
        earlier.keySet().retainAll(narrowed.milestoneIds());
        return new ScenarioSuite(narrowed, due, revision, worth.hiddenPoints(), earlier);
    }

    private InputException noMilestone(String id) {
        if (assignment.milestones().isEmpty()) {
            return new InputException(assignment.file(), "has no milestones");
        }
        String last = assignment.milestoneId();
        List<String> near =
                Spelling.nearest(id, assignment.milestoneIds()).stream().toList();
        return new InputException(Spelling.unknown("milestone", id, near) + (near.isEmpty() ? "." : "")
                + " In building order, the milestones are: " + String.join(", ", assignment.milestoneIds())
                + (last == null
                        ? ""
                        : " (this copy of the assignment was published for " + last + ", and ends there)"));
    }

    /** What is being collected: the milestone that this has been narrowed to, or else the whole assignment. */
    public Collection collection() {
        Milestone milestone = assignment.collected();
        WrittenDeadline deadline = milestone == null ? assignment.deadline() : milestone.deadline();
        String column = milestone == null ? null : milestone.column();
        return new Collection(
                assignment.milestoneId(),
                column == null ? assignment.heading() : column,
                deadline == null ? null : deadline.text(),
                TextFileReader.name(assignment.file()),
                deadline == null ? 1 : deadline.line());
    }

    /** The YAML files below the assignment's folder, but for its own, hidden ones and those of its solutions. */
    public static List<Path> scenarioFiles(Assignment assignment) {
        return FileTreeReader.paths(assignment.folder(), path -> !("/" + path).contains("/__MACOSX")).stream()
                .map(assignment.folder()::resolve)
                .filter(file -> isScenario(file, assignment))
                .toList();
    }

    private static boolean isScenario(Path file, Assignment assignment) {
        return YamlNode.isYaml(file)
                && !file.endsWith(ScenarioWriter.LAST_GAME)
                && !file.endsWith(Assignment.FILE_NAME)
                && !file.equals(assignment.file())
                && !assignment.isSolutionFile(file);
    }

    private static String idOf(Path file, Assignment assignment) {
        String path = FileTreeReader.pathFrom(assignment.folder(), file);
        return path.substring(0, path.lastIndexOf('.'));
    }

    /** Refuses a scenario that could not give a fair grade: one that cites no rule of the handout or expects nothing. */
    public static void requireGradable(Scenario scenario, Assignment assignment) {
        Path file = scenario.file();
        String rule = scenario.rule();
        if (rule == null) {
            throw new InputException(file, 1, "the scenario cites no rule; add 'rule:' with an id from the handout");
        }
        Set<String> known = assignment.rules().keySet();
        requireKnown(rule, known, file, scenario.ruleLine());
        scenario.prerequisites().forEach((need, line) -> requireKnown(need, known, file, line));
        if (scenario.expectations().isEmpty()) {
            throw new InputException(file, 1, "the scenario expects nothing, so any solution would pass it");
        }
    }

    private static void requireKnown(String rule, Set<String> known, Path file, int line) {
        if (!known.contains(rule)) {
            throw new InputException(file, line, Spelling.unknown("rule", rule, known));
        }
    }

    private static List<Entry> share(Assignment assignment, List<Scenario> scenarios) {
        Map<String, List<Scenario>> byRule =
                scenarios.stream().collect(Collectors.groupingBy(scenario -> String.valueOf(scenario.rule())));
        List<HandoutRule> rules = List.copyOf(assignment.rules().values());
        double[] weights = rules.stream()
                .mapToDouble(rule ->
                        byRule.getOrDefault(rule.id(), List.of()).stream().anyMatch(scenario -> scenario.weight() > 0)
                                ? rule.weight()
                                : 0)
                .toArray();
        double[] ofRules = WeightedShares.ofPoints(assignment.rubric().behaviour(), weights);
        List<Entry> entries = new ArrayList<>();
        for (int r = 0; r < rules.size(); r++) {
            List<Scenario> ofRule = byRule.getOrDefault(rules.get(r).id(), List.of());
            double[] each = WeightedShares.ofPoints(
                    ofRules[r], ofRule.stream().mapToDouble(Scenario::weight).toArray());
            for (int s = 0; s < each.length; s++) {
                Scenario scenario = ofRule.get(s);
                entries.add(new Entry(scenario, rules.get(r), each[s], AssignmentHashes.of(scenario.script())));
            }
        }
        if (entries.stream().allMatch(entry -> entry.points() == 0)) {
            throw new InputException(assignment.file(), 1, "no scenario below this folder has points");
        }
        return List.copyOf(entries);
    }

    /**
     * The scenarios on which design and planted faults are judged: the visible ones, so that a student's kit gives the
     * same points. If those are worth nothing, all.
     */
    public List<Entry> shownEntries() {
        return shown(entries, entry -> entry.scenario().hidden(), Entry::points);
    }

    /** The same choice among anything that stands for scenarios, such as their checks. */
    public static <T> List<T> shown(List<T> all, Predicate<T> hidden, ToDoubleFunction<T> points) {
        List<T> visible = all.stream().filter(hidden.negate()).toList();
        return visible.stream().anyMatch(each -> points.applyAsDouble(each) > 0) ? visible : all;
    }

    /** All that students may see. */
    public List<Entry> visibleEntries() {
        return entries.stream().filter(entry -> !entry.scenario().hidden()).toList();
    }
}
