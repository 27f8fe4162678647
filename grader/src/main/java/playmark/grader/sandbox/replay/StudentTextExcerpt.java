package playmark.grader.sandbox.replay;

/** Keeps text that student code made to a length fit for a report. */
final class StudentTextExcerpt {
    private static final int LONGEST = 300;

    private StudentTextExcerpt() {}

    static String of(String text) {
        if (text.length() <= LONGEST) {
            return text;
        }
        int end = Character.isHighSurrogate(text.charAt(LONGEST - 1)) ? LONGEST - 1 : LONGEST;
        return text.substring(0, end) + "...";
    }
}
