timeZone: America/Los_Angeles
deadline: 2026-03-14 23:59
late:
  graceMinutes: 15
  percentPerDay: 12.5
void:
  player/walk: The handout was unclear, née vague.
neverLower: true
hiddenFeedback: hint
