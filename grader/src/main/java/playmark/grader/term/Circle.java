package playmark.grader.term;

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
import playmark.grader.intake.Handin;
import playmark.grader.policy.Policy.Membership;

/**
 * Those who share one grading: everybody linked by a submission or by groups.csv. Most are one student.
 *
 * @param name the group's, or empty for somebody who works alone
 * @param uploads in order of id; there may be none
 */
record Circle(String name, List<Person> members, List<Handin> uploads) {
    static List<Circle> among(People people, List<Membership> rows) {
        Map<Person, Membership> groupOf = new HashMap<>();
        Map<String, List<Person>> groups = new HashMap<>();
        for (Membership row : rows) {
            for (Person person : people.some(row.student(), row.place())) {
                Membership earlier = groupOf.putIfAbsent(person, row);
                if (earlier != null && !earlier.group().equals(row.group())) {
                    throw row.place()
                            .problem(person.label() + " is in another group on line "
                                    + earlier.place().line());
                }
                groups.computeIfAbsent(row.group(), any -> new ArrayList<>()).add(person);
            }
        }
        List<Circle> circles = new ArrayList<>();
        Set<Person> placed = new HashSet<>();
        for (Person first : people.all()) {
            List<Person> members = new ArrayList<>();
            Deque<Person> linked = new ArrayDeque<>(List.of(first));
            for (Person next = linked.poll(); next != null; next = linked.poll()) {
                if (placed.add(next)) {
                    members.add(next);
                    next.uploads().forEach(upload -> linked.addAll(people.ownersOf(upload)));
                    Membership row = groupOf.get(next);
                    linked.addAll(row == null ? List.of() : groups.getOrDefault(row.group(), List.of()));
                }
            }
            if (!members.isEmpty()) {
                circles.add(of(members, people, groupOf));
            }
        }
        return circles;
    }

    private static Circle of(List<Person> members, People people, Map<Person, Membership> groupOf) {
        List<Handin> uploads = members.stream()
                .flatMap(person -> person.uploads().stream())
                .distinct()
                .sorted(Comparator.comparing(Handin::id))
                .toList();
        String name = members.stream()
                .flatMap(person -> Optional.ofNullable(groupOf.get(person)).stream())
                .map(Membership::group)
                .findFirst()
                .or(() -> uploads.stream()
                        .flatMap(upload -> people.teamNameOf(upload).stream())
                        .findFirst())
                .orElseGet(() -> members.size() > 1 ? uploads.get(0).id() : "");
        return new Circle(name, members, uploads);
    }
}
