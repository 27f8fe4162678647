package playmark.grader.feedback;

/** What marks the staff's report, which has the same file names as the student's. */
public final class StaffCopyNotice {
    public static final String LABEL = "Staff copy";

    public static final String WARNING =
            LABEL + ": do not hand this back. It shows hidden scenarios. The student's copy is in the feedback folder.";

    private StaffCopyNotice() {}
}
