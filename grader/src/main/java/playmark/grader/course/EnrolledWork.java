package playmark.grader.course;

import java.util.List;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.course.enrolment.GradingPlan;
import playmark.grader.course.enrolment.PolicyRowHistory;
import playmark.grader.course.enrolment.StudentWithTerms;
import playmark.grader.course.export.ClassExport;
import playmark.grader.course.gradebook.LmsUploadOptions;
import playmark.grader.course.marks.MarkingList;
import playmark.grader.course.policy.CoursePolicy;

/** A class's submissions, tied to its students and its policy. */
record EnrolledWork(ClassSubmissions submissions, PolicyRowHistory rowHistory, GradingPlan plan) {
    /** Throws at the first row of the policy that does not fit, and writes nothing. */
    static EnrolledWork of(
            ScenarioSuite suite,
            ClassExport export,
            CoursePolicy policy,
            LmsUploadOptions uploads,
            ResultsFolder results,
            GradeHistory history) {
        var submissions = new ClassSubmissions(export, results, history);
        PolicyRowHistory rowHistory = PolicyRowHistory.read(results.history());
        return new EnrolledWork(
                submissions,
                rowHistory,
                GradingPlan.of(
                        suite, submissions.received(uploads, suite.collection().column()), policy, rowHistory));
    }

    /** Those whose students are all excused need no marks. */
    List<MarkingList.Entry> toMark() {
        return plan.teams().stream()
                .filter(team -> !team.members().stream().allMatch(StudentWithTerms::excused))
                .map(team -> new MarkingList.Entry(
                        0,
                        team.handin().id(),
                        submissions.hashOf(team.handin()).orElse(""),
                        team.members().stream().map(StudentWithTerms::student).toList(),
                        team.typedMarks()))
                .toList();
    }
}
