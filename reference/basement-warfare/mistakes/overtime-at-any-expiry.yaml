title: Overtime begins even though one player is healthier
rule: end.time
hint: >-
  When time runs out, the healthier player wins. Only equal health leads to overtime.
edits:
  - file: Referee.java
    find: 'winner.isPresent()'
    replace: 'winner.isPresent() && !options.overtime()'
