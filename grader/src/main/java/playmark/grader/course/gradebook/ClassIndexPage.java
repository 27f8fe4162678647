package playmark.grader.course.gradebook;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.course.finalgrade.FinalGrade;
import playmark.grader.course.gradebook.CommonFailures.Shared;
import playmark.grader.feedback.html.OfflinePageTemplate;
import playmark.grader.feedback.html.ReportPage;
import playmark.stage.Ids;

/** The model of {@code index.html}. Each set of submissions that the page counts gets a tag that filters the list. */
final class ClassIndexPage {
    private static final OfflinePageTemplate PAGE =
            new OfflinePageTemplate(ClassIndexPage.class, "index.mustache", "index.css", "index.js");
    private static final int BANDS = 10;
    private static final int CAUSES_SHOWN = 8;
    private static final int MOST_STUDENTS_OF_A_CAUSE = 100;
    private static final int GROUPS_SHOWN = 4;
    private static final int MOST_GROUPS = 100;
    private static final int MOST_PAIRS = 200;
    private static final int MOST_CHECKS_NAMED = 2;
    private static final int MOST_STUDENTS_NAMED = 6;

    private final ClassResults results;
    private final double maxScore;
    private final int graded;
    private final List<GradebookRow> withGrade;
    private final List<RubricPart> parts;
    private final Map<String, List<Integer>> tagsById = new HashMap<>();
    private int tags;

    private ClassIndexPage(ClassResults results) {
        this.results = results;
        maxScore = results.maxScore();
        graded = results.rowsThatAre(RawResult.Status.GRADED).size();
        withGrade = results.rows().stream().filter(GradebookRow::hasGrade).toList();
        parts = results.checks().stream()
                .map(ScoredCheck::part)
                .distinct()
                .sorted()
                .toList();
    }

    static String of(ClassResults results) {
        return PAGE.render(results.title() + " – class results", new ClassIndexPage(results).model());
    }

    private Map<String, Object> model() {
        Map<String, Object> model = new HashMap<>(averages(withGrade));
        model.put("assignment", results.title());
        model.put("containment", results.containment());
        model.put("total", results.rows().size());
        model.put("maxScore", PointsMath.text(maxScore));
        model.put("errors", set(results.rowsThatAre(RawResult.Status.GRADER_ERROR)));
        model.put("ungradable", set(results.rowsThatAre(RawResult.Status.UNGRADABLE)));
        model.put("graded", set(results.rowsThatAre(RawResult.Status.GRADED)));
        model.put(
                "late", set(results.rows().stream().filter(GradebookRow::isLate).toList()));
        model.put(
                "full",
                set(withGrade.stream().filter(row -> row.score() >= maxScore).toList()));
        model.put("strays", results.strays());
        model.put("strayCount", results.strays().size());
        model.put("anyStray", !results.strays().isEmpty());
        model.put("holds", needs(true));
        model.put(
                "held",
                results.grades().stream()
                        .filter(grade -> grade.status() == FinalGrade.Status.HELD)
                        .count());
        model.put("anyHeld", !needs(true).isEmpty());
        model.put("needs", needs(false));
        model.put("anyNeed", !needs(false).isEmpty());
        model.put("bands", bands());
        var failures = new CommonFailures(results);
        model.put(
                "causes",
                folded(
                        failures.byCause().stream()
                                .map(rule -> cause(rule, failures.byMistake(rule.failure())))
                                .toList(),
                        CAUSES_SHOWN));
        model.put(
                "groups",
                folded(
                        failures.bySet().stream()
                                .limit(MOST_GROUPS)
                                .map(this::group)
                                .toList(),
                        GROUPS_SHOWN));
        model.put(
                "partNames",
                Stream.concat(parts.stream().map(part -> Ids.of(part.name())), byHand("by hand"))
                        .toList());
        List<Map<String, Object>> sections = sections();
        model.put("anySection", !sections.isEmpty());
        model.put("sections", sections);
        model.put("byHand", results.handPoints() > 0);
        model.put("pairCount", results.similar().size());
        model.put("anyPair", !results.similar().isEmpty());
        model.put("pairs", folded(pairs(), CAUSES_SHOWN));
        // Last, since a row lists the tags given out above.
        model.put("rows", results.rows().stream().map(this::row).toList());
        return model;
    }

    private Stream<String> byHand(String cell) {
        return results.handPoints() > 0 ? Stream.of(cell) : Stream.empty();
    }

    private List<Map<String, Object>> sections() {
        Map<String, List<GradebookRow>> bySection = new TreeMap<>();
        results.rows()
                .forEach(row -> row.grades().stream()
                        .map(grade -> grade.student().section())
                        .filter(section -> !section.isEmpty())
                        .distinct()
                        .forEach(section -> bySection
                                .computeIfAbsent(section, any -> new ArrayList<>())
                                .add(row)));
        return bySection.entrySet().stream()
                .map(section -> {
                    Map<String, Object> model = set(section.getValue());
                    model.put("name", section.getKey());
                    model.putAll(averages(section.getValue()));
                    return model;
                })
                .toList();
    }

    private List<Map<String, Object>> pairs() {
        Map<String, GradebookRow> byId = results.rows().stream()
                .collect(Collectors.toMap(row -> row.handin().id(), row -> row));
        return results.similar().stream()
                .limit(MOST_PAIRS)
                .map(pair -> Map.<String, Object>of(
                        "evidence",
                        pair.evidence(),
                        "members",
                        Stream.of(pair.first(), pair.second())
                                .flatMap(id -> Stream.ofNullable(byId.get(id)))
                                .map(ClassIndexPage::linked)
                                .toList()))
                .toList();
    }

    private static Map<String, String> linked(GradebookRow row) {
        return Map.of("names", row.names(), "link", link(row));
    }

    private List<Map<String, Object>> needs(boolean holds) {
        return results.flagged().entrySet().stream()
                .filter(kind -> kind.getKey().holds() == holds)
                .map(kind -> Map.<String, Object>of(
                        "heading", kind.getKey().heading(),
                        "count", kind.getValue().size(),
                        "open", kind.getValue().size() <= MOST_STUDENTS_NAMED,
                        "lines", kind.getValue()))
                .toList();
    }

    /** The arithmetic of each member whose grade the policy touched. */
    private static List<String> calculations(GradebookRow row) {
        return row.grades().stream()
                .filter(grade -> grade.calculation().isAltered())
                .map(grade -> (row.grades().size() > 1 ? grade.name() + ": " : "")
                        + grade.award().arithmetic())
                .toList();
    }

    /** The first few items, and then any others, which the page folds away. */
    private static List<Map<String, Object>> folded(List<?> items, int shown) {
        if (items.size() <= shown) {
            return items.isEmpty() ? List.of() : List.of(Map.of("items", items, "folded", false));
        }
        return List.of(
                Map.of("items", items.subList(0, shown), "folded", false),
                Map.of("items", items.subList(shown, items.size()), "folded", true, "more", items.size() - shown));
    }

    private static Map<String, Object> averages(List<GradebookRow> rows) {
        double[] scores = rows.stream()
                .filter(GradebookRow::hasGrade)
                .mapToDouble(GradebookRow::score)
                .sorted()
                .toArray();
        if (scores.length == 0) {
            return Map.of("mean", "–", "median", "–");
        }
        return Map.of(
                "mean", PointsMath.text(Arrays.stream(scores).sum() / scores.length),
                "median", PointsMath.text((scores[scores.length / 2] + scores[(scores.length - 1) / 2]) / 2));
    }

    private List<Map<String, Object>> bands() {
        Map<Integer, List<GradebookRow>> byBand = withGrade.stream().collect(Collectors.groupingBy(this::band));
        int tallest = byBand.values().stream().mapToInt(List::size).max().orElse(1);
        return IntStream.range(0, BANDS)
                .mapToObj(band -> {
                    List<GradebookRow> rows = byBand.getOrDefault(band, List.of());
                    Map<String, Object> model = set(rows);
                    model.put("from", PointsMath.text(edge(band)));
                    model.put("to", (band == BANDS - 1 ? "" : "under ") + PointsMath.text(edge(band + 1)));
                    int height = (int) Math.ceil(100.0 * rows.size() / tallest);
                    model.put("height", height);
                    model.put("top", 100 - height);
                    return model;
                })
                .toList();
    }

    private int band(GradebookRow row) {
        return (int) IntStream.range(1, BANDS)
                .filter(band -> row.score() >= edge(band))
                .count();
    }

    private double edge(int band) {
        return PointsMath.round(maxScore * band / BANDS);
    }

    private Map<String, Object> cause(Shared<String> rule, List<Shared<String>> mistakes) {
        Map<String, Object> model = set(rule.rows());
        model.put("id", rule.failure());
        model.put("wording", results.ruleText().getOrDefault(rule.failure(), ""));
        double points = CommonFailures.points(rule);
        model.put("lost", PointsMath.counted(points));
        model.put("mistakes", mistakes.stream().map(this::mistake).toList());
        model.put(
                "students",
                rule.rows().stream()
                        .limit(MOST_STUDENTS_OF_A_CAUSE)
                        .map(row -> student(row, rule.failure()))
                        .toList());
        model.put("unlisted", rule.rows().size() > MOST_STUDENTS_OF_A_CAUSE);
        return model;
    }

    private Map<String, Object> mistake(Shared<String> shared) {
        Map<String, Object> model = set(shared.rows());
        model.put("title", shared.failure());
        return model;
    }

    private static Map<String, Object> student(GradebookRow row, String rule) {
        List<Map<String, Object>> places = row.causesIn(rule)
                .filter(cause -> !cause.place().isEmpty())
                .map(cause -> Map.<String, Object>of("place", cause.place(), "proved", cause.proved()))
                .distinct()
                .toList();
        return Map.of("names", row.names(), "link", link(row), "places", places);
    }

    private Map<String, Object> group(Shared<List<ScoredCheck>> shared) {
        Map<String, Object> model = set(shared.rows());
        model.put(
                "failures",
                folded(shared.failure().stream().map(ClassIndexPage::named).toList(), MOST_CHECKS_NAMED));
        model.put(
                "members",
                shared.rows().stream()
                        .limit(MOST_STUDENTS_NAMED)
                        .map(ClassIndexPage::linked)
                        .toList());
        model.put("others", shared.rows().size() > MOST_STUDENTS_NAMED);
        return model;
    }

    private static String link(GradebookRow row) {
        String folder =
                URLEncoder.encode(row.handin().id(), StandardCharsets.UTF_8).replace("+", "%20");
        return "submissions/" + folder + "/" + (row.patched() ? GradebookRow.PATCHED_FOLDER + "/" : "")
                + ReportPage.FILE_NAME;
    }

    private static Map<String, String> named(ScoredCheck check) {
        return Map.of("id", check.id(), "title", check.title());
    }

    private Map<String, Object> set(List<GradebookRow> rows) {
        int tag = tags++;
        for (GradebookRow row : rows) {
            tagsById.computeIfAbsent(row.handin().id(), id -> new ArrayList<>()).add(tag);
        }
        long percent = graded == 0 ? 0 : Math.round(100.0 * rows.size() / graded);
        return new HashMap<>(Map.of("tag", tag, "count", rows.size(), "any", !rows.isEmpty(), "percent", percent));
    }

    private Map<String, Object> row(GradebookRow row) {
        String id = row.handin().id();
        boolean isGraded = row.status() == RawResult.Status.GRADED;
        String details = Stream.concat(
                        Stream.of(id),
                        row.grades().stream()
                                .map(FinalGrade::student)
                                .flatMap(one -> Stream.of(one.studentNumber(), one.email(), one.section())))
                .filter(detail -> !detail.isEmpty())
                .collect(Collectors.joining(" · "));
        return Map.ofEntries(
                Map.entry("names", row.names()),
                Map.entry("details", details),
                Map.entry("link", link(row)),
                Map.entry("status", Ids.of(row.status().name())),
                Map.entry(
                        "statusWords",
                        row.isHeld() ? "held" : Ids.of(row.status().name()).replace('-', ' ')),
                Map.entry("message", row.message()),
                Map.entry("workings", calculations(row)),
                Map.entry("hash", row.best().stamp().submission().replaceFirst("(?<=^.{12}).*", "")),
                Map.entry("revision", row.best().stamp().revision()),
                Map.entry("isLate", row.isLate()),
                Map.entry("grade", row.best().scoreText()),
                Map.entry(
                        "points",
                        Stream.concat(
                                        parts.stream().map(row.best()::points),
                                        byHand(row.best().details().handPoints()))
                                .toList()),
                Map.entry("failed", isGraded ? String.valueOf(row.failed().size()) : ""),
                Map.entry(
                        "tags",
                        tagsById.getOrDefault(id, List.of()).stream()
                                .map(String::valueOf)
                                .collect(Collectors.joining(" "))));
    }
}
