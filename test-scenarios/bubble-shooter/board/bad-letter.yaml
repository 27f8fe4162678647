title: A board file with an unknown letter is reported
rule: board.bad
files: {board.txt: "RRXR............"}
steps:
  - expect: {ended: level-error}
