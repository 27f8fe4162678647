title: The healthier player wins when the guns are empty
rule: end.ammo
hint: >-
  Two empty guns are a tie whatever the players' health. Health decides only when time runs out.
edits:
  - file: Referee.java
    find: '!world.hasBulletsInFlight()) {'
    replace: '!world.hasBulletsInFlight()) { if (healthier().isPresent()) { return healthier(); }'
