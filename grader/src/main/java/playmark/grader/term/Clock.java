package playmark.grader.term;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playmark.grader.award.Flag;
import playmark.grader.award.Grade.Lateness;
import playmark.grader.intake.Handin;
import playmark.grader.intake.Lms;
import playmark.grader.policy.Policy;
import playmark.grader.policy.Policy.Extension;
import playmark.grader.policy.Policy.Timestamp;

/** When work was due and when it came, as far as anybody says. */
final class Clock {
    private final Policy policy;
    private final People people;
    private final @Nullable Instant deadline;
    private final Map<Person, Timestamp> stamps = new HashMap<>();
    private final Map<Person, Instant> extended = new HashMap<>();

    Clock(Policy policy, People people, @Nullable Instant deadline) {
        this.policy = policy;
        this.people = people;
        this.deadline = deadline;
        for (Timestamp row : policy.timestamps()) {
            for (Person person : people.some(row.student(), row.place())) {
                Timestamp earlier = stamps.putIfAbsent(person, row);
                if (earlier != null && !earlier.submitted().equals(row.submitted())) {
                    throw row.place()
                            .problem(person.label() + " has another time on line "
                                    + earlier.place().line());
                }
            }
        }
        Map<Person, Extension> seen = new HashMap<>();
        for (Extension row : policy.extensions()) {
            Person person = people.one(row.student(), row.place());
            if (deadline == null) {
                throw row.place().problem("there is no deadline to extend; set one in policy.yaml");
            }
            Instant own = policy.extended(row, deadline);
            if (own.isBefore(deadline)) {
                throw row.place().problem("this extension ends before the deadline, which is " + deadline);
            }
            Extension earlier = seen.putIfAbsent(person, row);
            if (earlier != null && !own.equals(extended.get(person))) {
                throw row.place()
                        .problem(person.label() + " has another extension on line "
                                + earlier.place().line());
            }
            extended.put(person, own);
        }
    }

    /** By the timestamps file, or else the export, or else Moodle's worksheet. */
    Optional<Instant> timeOf(Handin upload, Circle circle) {
        List<Person> owners = people.ownersOf(upload);
        // A partner's row can only mean the group's upload if there is just one.
        List<Person> partners = circle.uploads().size() == 1 ? circle.members() : List.of();
        return stamped(owners)
                .or(() -> stamped(partners))
                .or(() -> Optional.ofNullable(upload.submitted()).map(OffsetDateTime::toInstant))
                .or(() -> owners.stream()
                        .flatMap(person -> inZone(person.worksheetTime()).stream())
                        .max(Comparator.naturalOrder()));
    }

    private Optional<Instant> stamped(List<Person> some) {
        return some.stream()
                .flatMap(person -> Stream.ofNullable(stamps.get(person)))
                .map(Timestamp::submitted)
                .max(Comparator.naturalOrder());
    }

    /** Nothing without a zone, or in the hour that a change of the clocks repeats. */
    private Optional<Instant> inZone(@Nullable LocalDateTime local) {
        if (local == null || policy.zone().isEmpty()) {
            return Optional.empty();
        }
        List<ZoneOffset> offsets = policy.zone().get().getRules().getValidOffsets(local);
        return offsets.size() == 1 ? Optional.of(local.toInstant(offsets.get(0))) : Optional.empty();
    }

    Lateness latenessOf(Person person, Handin upload, Circle circle) {
        Instant due = extended.getOrDefault(person, deadline);
        Optional<Instant> time = timeOf(upload, circle);
        if (due == null || time.isEmpty()) {
            return new Lateness(null, upload.late());
        }
        long days = policy.late().daysLate(due, time.get());
        return new Lateness(days, days > 0);
    }

    /** Only Canvas marks late work, so only there does the lack of a mark say anything. */
    Optional<Flag> doubtAbout(Lateness lateness, Lms lms) {
        if (lateness.days() != null || (!lateness.late() && (deadline == null || lms == Lms.CANVAS))) {
            return Optional.empty();
        }
        String detail = deadline == null
                ? "marked LATE, and no deadline is set"
                : lateness.late() ? "marked LATE, with no time" : "no time is known";
        return Optional.of(new Flag(Flag.Kind.UNKNOWN_LATENESS, detail));
    }
}
