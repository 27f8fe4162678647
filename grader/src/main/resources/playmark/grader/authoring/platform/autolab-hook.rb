# Paste this inside the module of the assessment's config file, and reload the config file.
# Autolab counts a part with no score as 0. When the grader fails, this keeps the student's last graded scores instead.
def modifySubmissionScores(scores, previous_submissions, problems)
  return scores unless scores.keys == ["Autograder"]

  parts = problems.select { |problem| %w[Behaviour Design Tests].include?(problem.name) }
                  .to_h { |problem| [problem.id, problem.name] }
  graded = ->(submission) { submission.scores.select { |score| parts.key?(score.problem_id) && score.score } }
  # A regrade that fails leaves the submission's own scores alone.
  return scores if graded.call(@submission).any?

  previous_submissions.each do |submission|
    kept = graded.call(submission)
    return scores.merge(kept.to_h { |score| [parts[score.problem_id], score.score] }) if kept.any?
  end
  scores
end
