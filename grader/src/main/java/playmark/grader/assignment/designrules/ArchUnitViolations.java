package playmark.grader.assignment.designrules;

import com.tngtech.archunit.lang.ArchCondition;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.ConditionEvents;
import com.tngtech.archunit.lang.SimpleConditionEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Runs ArchUnit rules so that they speak in our words and none of their own. */
final class ArchUnitViolations {
    private ArchUnitViolations() {}

    /** A condition that is broken by whatever {@code offence} has a sentence for. */
    static <T> ArchCondition<T> none(Function<T, Optional<String>> offence) {
        return new ArchCondition<>("give no offence") {
            @Override
            public void check(T item, ConditionEvents events) {
                offence.apply(item).ifPresent(words -> events.add(SimpleConditionEvent.violated(item, words)));
            }
        };
    }

    static List<String> against(ArchRule rule, ClassesWithRoles solution) {
        return rule.allowEmptyShould(true).evaluate(solution.classes()).getFailureReport().getDetails().stream()
                .sorted()
                .toList();
    }
}
