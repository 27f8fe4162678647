package playmark.grader.feedback.knownmistakes;

import playmark.grader.feedback.MistakeHint;

/** A known mistake, the rule that it breaks, and how the reference fails once the mistake is made in it. */
record MistakeWithSignature(MistakeHint mistake, String rule, FailureSignature signature) {
    /** The rule of a sound solution. No scenario has it, so such a candidate is only ever a rival and is never named. */
    static final String NO_RULE = "";

    static MistakeWithSignature ofSoundOrder(FailureSignature signature) {
        return new MistakeWithSignature(new MistakeHint("", "", ""), NO_RULE, signature);
    }
}
