package playmark.grader.answers;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import playmark.grader.worker.Workers;

/** Where answers come from. Each method may cost a build, the first time that it is called. */
sealed interface Source permits AnswerKey, Derivation {
    /** What the reference does, by scenario id. A scenario that is not here is one that nothing is known about. */
    Map<String, Played> reference(Workers workers);

    /** How the starter fails, which is what a feature that is not written yet looks like. */
    Signature starter(Workers workers);

    /** The suspects of some rules, and any others that cost nothing to give. */
    List<Suspect> suspects(Predicate<String> rules, Workers workers);
}
