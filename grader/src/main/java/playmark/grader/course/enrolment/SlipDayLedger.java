package playmark.grader.course.enrolment;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import playmark.grader.base.text.Phrases;
import playmark.grader.course.finalgrade.SlipDays;
import playmark.grader.course.policy.CoursePolicy;
import playmark.grader.course.policy.CoursePolicy.SlipDaysUsed;

/** The slip days that each student spent before this assignment, and has spent after it. */
final class SlipDayLedger {
    private final int budget;
    private final ClassMembers people;
    private final Map<ClassMember, SlipDaysUsed> before = new HashMap<>();
    private final List<GradingPlan.SlipDayRow> after = new ArrayList<>();

    SlipDayLedger(CoursePolicy policy, ClassMembers people) {
        budget = policy.settings().slipDays();
        this.people = people;
        List<SlipDaysUsed> unknown = policy.slipDays().stream()
                .filter(row -> row.days() > 0 && !people.knows(row.student()))
                .toList();
        if (!unknown.isEmpty() && !policy.roster().isEmpty()) {
            throw unknown.get(0)
                    .place()
                    .problem(
                            "unknown student "
                                    + Phrases.list(
                                            unknown.stream()
                                                    .map(row -> "'" + row.student() + "'")
                                                    .toList(),
                                            5)
                                    + ". Give roster.csv the column that names them so, or delete the rows of those who have left");
        }
        Map<Object, SlipDaysUsed> seen = new HashMap<>();
        for (SlipDaysUsed row : policy.slipDays()) {
            if (budget == 0) {
                throw row.place().problem("there is no budget of slip days; set slipDays under 'late' in policy.yaml");
            }
            ClassMember person = people.knows(row.student()) ? people.one(row.student(), row.place()) : null;
            SlipDaysUsed earlier =
                    seen.putIfAbsent(person == null ? row.student().toLowerCase(Locale.ROOT) : person, row);
            if (earlier != null && earlier.days() != row.days()) {
                throw row.place()
                        .problem((person == null ? "'" + row.student() + "'" : person.label())
                                + " has another count on line "
                                + earlier.place().line());
            }
            if (person != null) {
                before.putIfAbsent(person, row);
            } else if (earlier == null && row.days() > 0) {
                // With no roster, this is somebody who handed in nothing this time.
                after.add(new GradingPlan.SlipDayRow(row.student(), row.days(), false));
            }
        }
    }

    SlipDays of(ClassMember person) {
        SlipDaysUsed row = before.get(person);
        return new SlipDays(budget, row == null ? 0 : row.days());
    }

    void spend(ClassMember person, long daysLate) {
        after.add(new GradingPlan.SlipDayRow(
                people.lastingCellFor(person), of(person).usedAfter(daysLate), true));
    }

    List<GradingPlan.SlipDayRow> rows() {
        return after;
    }
}
