title: A step into a wall is cancelled, and the gap stays
rule: player.blocked
board: |
  ###
  #11
  #11
steps:
  # The wall's edge is at 50, so the player would touch it at 71.
  - hold: a
  - wait: 10
    expect: {player-1: [[72, 100]]}
  - release: a
  - hold: w
  - wait: 10
    expect: {player-1: [[72, 72]]}
