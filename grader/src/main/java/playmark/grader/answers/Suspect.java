package playmark.grader.answers;

import playmark.grader.feedback.KnownMistake;

/** A known mistake, the rule that it breaks, and how the reference fails once the mistake is made in it. */
record Suspect(KnownMistake mistake, String rule, Signature signature) {
    /** The rule of a sound solution. No scenario has it, so such a suspect is only ever a rival and is never named. */
    static final String NO_RULE = "";

    static Suspect innocent(Signature signature) {
        return new Suspect(new KnownMistake("", "", ""), NO_RULE, signature);
    }
}
