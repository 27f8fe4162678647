package playmark.grader.feedback.explain;

/**
 * One thing in which a submission's frame differs from the reference's.
 *
 * @param subject the key that scenarios use for it, or a sound's own key
 */
record FrameDifference(String subject, Way way) {
    private static final String SOUND = "sound ";

    enum Way {
        TOO_MUCH,
        TOO_LITTLE,
        WRONG_PLACE,
        WRONG_LOOK,
        OTHER;

        static Way of(int surplus) {
            return surplus > 0 ? TOO_MUCH : TOO_LITTLE;
        }
    }

    static String keyOfSound(String sound) {
        return SOUND + sound;
    }

    static boolean isSound(String subject) {
        return subject.startsWith(SOUND);
    }
}
