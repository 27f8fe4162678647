title: Empty guns are a draw when there is no timer
rule: end.ammo
hint: >-
  Two empty guns are a tie with or without a timer, and a tie leads to overtime whenever that option is on.
edits:
  - file: Referee.java
    find: 'if (!options.overtime())'
    replace: 'if (!options.overtime() || options.timerSeconds().isEmpty())'
