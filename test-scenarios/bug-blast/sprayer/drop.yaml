title: Space leaves a sprayer on the player's square, and the player can walk over it
rule: sprayer.drop
maze: |
  #@
  #####
steps:
  - press: up right right
    always: {sprayer: []}
  - press: space
    expect: {sprayer: [[3, 2]], player: [[3, 2]]}
  - press: right
  - wait: 3
    always: {sprayer: [[3, 2]], player: [[4, 2]]}
  - press: left left
    expect: {sprayer: [[3, 2]], player: [[2, 2]], score: 0, lives: 3, heard: {spray: 0}}
