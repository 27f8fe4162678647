package playmark.grader.course.enrolment;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import playmark.grader.course.export.SubmissionRef;
import playmark.grader.course.policy.CoursePolicy.Membership;

/**
 * Those who share one grading: everybody linked by a submission or by groups.csv. Most are one student.
 *
 * @param name the group's, or empty for somebody who works alone
 * @param uploads in order of id; there may be none
 */
record GradingGroup(String name, List<ClassMember> members, List<SubmissionRef> uploads) {
    static List<GradingGroup> among(ClassMembers people, List<Membership> rows) {
        Map<ClassMember, Membership> groupOf = new HashMap<>();
        Map<String, List<ClassMember>> groups = new HashMap<>();
        for (Membership row : rows) {
            for (ClassMember person : people.some(row.student(), row.place())) {
                Membership earlier = groupOf.putIfAbsent(person, row);
                if (earlier != null && !earlier.group().equals(row.group())) {
                    throw row.place()
                            .problem(person.label() + " is in another group on line "
                                    + earlier.place().line());
                }
                groups.computeIfAbsent(row.group(), any -> new ArrayList<>()).add(person);
            }
        }
        List<GradingGroup> gradingGroups = new ArrayList<>();
        Set<ClassMember> placed = new HashSet<>();
        for (ClassMember first : people.all()) {
            List<ClassMember> members = new ArrayList<>();
            Deque<ClassMember> linked = new ArrayDeque<>(List.of(first));
            for (ClassMember next = linked.poll(); next != null; next = linked.poll()) {
                if (placed.add(next)) {
                    members.add(next);
                    next.uploads().forEach(upload -> linked.addAll(people.ownersOf(upload)));
                    Membership row = groupOf.get(next);
                    linked.addAll(row == null ? List.of() : groups.getOrDefault(row.group(), List.of()));
                }
            }
            if (!members.isEmpty()) {
                gradingGroups.add(of(members, people, groupOf));
            }
        }
        return gradingGroups;
    }

    private static GradingGroup of(
            List<ClassMember> members, ClassMembers people, Map<ClassMember, Membership> groupOf) {
        List<SubmissionRef> uploads = members.stream()
                .flatMap(person -> person.uploads().stream())
                .distinct()
                .sorted(Comparator.comparing(SubmissionRef::id))
                .toList();
        String name = members.stream()
                .flatMap(person -> Optional.ofNullable(groupOf.get(person)).stream())
                .map(Membership::group)
                .findFirst()
                .or(() -> uploads.stream()
                        .flatMap(upload -> people.teamNameOf(upload).stream())
                        .findFirst())
                .orElseGet(() -> members.size() > 1 ? uploads.get(0).id() : "");
        return new GradingGroup(name, members, uploads);
    }
}
