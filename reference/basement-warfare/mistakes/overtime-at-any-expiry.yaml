title: Overtime begins even though one player is healthier
rule: end.time
hint: >-
  When time runs out, the healthier player wins. Only equal health leads to overtime.
edits:
  - file: Referee.java
    find: 'healthier().or(this::settleTie)'
    replace: 'options.overtime() ? settleTie() : healthier().or(this::settleTie)'
