package playmark.grader.answers;

import playmark.grader.feedback.KnownMistake;

/** A known mistake, the rule that it breaks, and how the reference fails once the mistake is made in it. */
record Suspect(KnownMistake mistake, String rule, Signature signature) {}
