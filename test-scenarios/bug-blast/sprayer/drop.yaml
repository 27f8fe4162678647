title: Space leaves a sprayer on the player's square, where it stays
rule: sprayer.drop
maze: |
  ####
  # ##
  #@ #
  ####
steps:
  - press: right up
    always: {sprayer: []}
  - press: space
    expect: {anyOf: [{player: [[2, 1]], sprayer: [[2, 1]]}, {player: [[1, 2]], sprayer: [[1, 2]]}]}
  - expect: {sounds: {excludes: [spray, enemy-die, player-die, got-goodie, finished-level]}}
  - press: left down
    always: {anyOf: [{sprayer: [[2, 1]]}, {sprayer: [[1, 2]]}]}
    expect: {score: 0, heard: {spray: 0}}
