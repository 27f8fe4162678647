title: A step into a wall is cancelled, and the gap stays
rule: player.blocked
board: |
  ####
  #11#
  #11#
steps:
  - repeat: 50
    steps: [{press: d}]
    expect: {player-1: {includes: [{x: {min: 55, max: 145}}], excludes: [{x: 100}]}}
  # It took only whole steps, so walking back takes it over the very place where it began.
  - repeat: 45
    steps: [{press: a}]
    sometime: {player-1: [[100, 100]]}
