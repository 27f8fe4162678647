title: Walls stop a player on every side
rule: player.blocked
board: |
  ####
  #11#
  #11#
  #c##
steps:
  - repeat: 1
    steps:
      - {repeat: 40, steps: [{press: d}]}
      - {repeat: 40, steps: [{press: s}]}
      - expect: {player-1: {excludes: [{x: 100}, {y: 100}]}}
      - {repeat: 60, steps: [{press: a}]}
      - {repeat: 60, steps: [{press: w}]}
    always: {player-1: [[{min: 55, max: 145}, {min: 55, max: 145}]]}
