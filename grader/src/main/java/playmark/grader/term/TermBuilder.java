package playmark.grader.term;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import playmark.grader.award.Flag;
import playmark.grader.award.Grade.Lateness;
import playmark.grader.award.Terms;
import playmark.grader.gradebook.Uploads;
import playmark.grader.intake.Handin;
import playmark.grader.policy.Policy;
import playmark.grader.result.Check;

/** Ties each row of a policy to the students and uploads that it is about. */
final class TermBuilder {
    private final ReceivedWork received;
    private final Policy policy;
    private final People people;
    private final List<Circle> circles;
    private final Clock clock;
    private final Appeals appeals;
    private final MissingWork missingWork;
    private final List<Term.WantedTime> wantedTimes = new ArrayList<>();

    TermBuilder(
            ReceivedWork received,
            Policy policy,
            List<Check> checks,
            @Nullable Instant deadline,
            RulingsRecord rulings) {
        this.received = received;
        this.policy = policy;
        people = new People(received.lms(), received.handins(), policy, received.worksheet());
        circles = Circle.among(people, policy.groups());
        clock = new Clock(policy, people, deadline, received, rulings);
        appeals = new Appeals(policy, people, circles, checks, rulings);
        missingWork = new MissingWork(policy, received, people, circles);
    }

    Term build() {
        List<Team> teams = new ArrayList<>();
        List<Member> missing = new ArrayList<>();
        for (Circle circle : circles) {
            if (circle.uploads().isEmpty()) {
                circle.members().forEach(person -> missing.add(withoutWork(person, circle)));
            } else {
                teams.add(teamOf(circle));
            }
        }
        missingWork.refuseMostZeros(missing);
        teams.sort(Comparator.comparing(team -> team.handin().id()));
        return new Term(policy, teams, missing, wantedTimes);
    }

    private Member withoutWork(Person person, Circle circle) {
        var lateness = new Lateness(null, false);
        Terms terms = appeals.termsOf(person, lateness, Optional.empty());
        List<Flag> flags = new ArrayList<>();
        if (excusalOf(person).isEmpty()) {
            flags.addAll(missingWork.flagsOf(person, received.lmsCells().apply(person.student()), terms));
        }
        flags.addAll(appeals.doubtsAbout(person, ""));
        return member(person, circle, terms, lateness, flags);
    }

    private Team teamOf(Circle circle) {
        Choice choice = Choice.of(circle, clock, received);
        Handin upload = choice.upload();
        Optional<Appeals.PatchedCopy> patch = appeals.patchOf(circle, () -> received.hashOf(upload));
        List<Flag> shared = new ArrayList<>(choice.flags());
        boolean unordered = shared.stream().anyMatch(flag -> flag.kind().holds());
        Optional<Flag> doubt = unordered ? Optional.empty() : clock.doubtAbout(upload, circle);
        doubt.ifPresent(shared::add);
        if ((unordered || doubt.isPresent())
                && circle.members().stream()
                        .anyMatch(person -> excusalOf(person).isEmpty())) {
            (unordered ? circle.uploads() : List.of(upload)).forEach(this::wantTime);
        }
        patch.filter(Appeals.PatchedCopy::lapsed)
                .ifPresent(copy -> shared.add(new Flag(
                        Flag.Kind.LAPSED, copy.row().place() + " patches other sources, so the new work is graded")));
        List<Member> members = new ArrayList<>();
        for (Person person : circle.members()) {
            Lateness lateness = clock.latenessOf(person, upload, circle);
            Terms terms = appeals.termsOf(person, lateness, patch);
            List<Flag> flags = new ArrayList<>(shared);
            flags.addAll(clock.flagsOf(person, upload, circle));
            // Which sources an adjustment is about is open until the group's upload is known.
            if (!terms.adjustments().isEmpty() && !unordered) {
                flags.addAll(appeals.doubtsAbout(person, received.hashOf(upload)));
            }
            if (!person.isEnrolled() && !policy.roster().isEmpty()) {
                flags.add(new Flag(Flag.Kind.NOT_ON_ROSTER, "graded all the same"));
            }
            members.add(member(person, circle, terms, lateness, flags));
        }
        return new Team(
                upload,
                members,
                patch.filter(copy -> !copy.lapsed())
                        .map(Appeals.PatchedCopy::sources)
                        .orElse(null),
                !policy.settings().individualGrades() && people.mayBeNamedForGroup(upload));
    }

    private void wantTime(Handin upload) {
        String names = people.ownersOf(upload).stream()
                .map(owner -> owner.student().name())
                .collect(Collectors.joining("; "));
        wantedTimes.add(
                new Term.WantedTime(people.cellFor(upload), RulingsRecord.nameOf(received.hashOf(upload)), names));
    }

    private Optional<String> excusalOf(Person person) {
        boolean inCanvas = received.lmsCells().apply(person.student()).equalsIgnoreCase(Uploads.CANVAS_EXCUSED);
        return appeals.excusalOf(person).or(() -> inCanvas ? Optional.of("in Canvas's gradebook") : Optional.empty());
    }

    private Member member(Person person, Circle circle, Terms terms, Lateness lateness, List<Flag> flags) {
        Optional<String> excusal = excusalOf(person);
        excusal.ifPresent(why -> flags.add(new Flag(Flag.Kind.EXCUSED, why)));
        return new Member(
                person.student(),
                circle.name(),
                terms,
                lateness,
                excusal.isPresent(),
                received.lmsCells().apply(person.student()),
                flags);
    }
}
