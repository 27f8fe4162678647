format: 1
timeZone: America/Los_Angeles
deadline: 2026-03-08 23:59
late: {graceMinutes: 15, percentPerDay: 10}
void:
  status/lives: The handout was unclear.
neverLower: true
hiddenFeedback: hint
