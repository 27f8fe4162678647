title: Player 2 wins when both players fall
rule: end.death
hint: >-
  Check for two deaths before you check for one: when both players have no health, it is a draw.
edits:
  - file: Referee.java
    find: 'orElse(Outcome.DRAW)'
    replace: 'orElse(Outcome.PLAYER_2_WON)'
