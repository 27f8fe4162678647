title: The match ends while the last bullet flies
rule: end.ammo
hint: >-
  Empty guns are a tie only once no bullet is in flight, since the last one may still hit.
edits:
  - file: Referee.java
    find: ' && !world.hasBulletsInFlight()'
    replace: ''
