title: The player is safe beside a Simple Zumi, and dies on its square
rule: zumi.touch
dice: {direction: [down]}
maze: |
  #####
  #   #
  #@s #
  #####
steps:
  - press: up right right down
    always: {lives: 3}
  - wait: 2
    always: {player: [[3, 1]], lives: 3}
  - repeat: 1
    steps:
      - press: left
      - wait: 3
    sometime: {status: PLAYER_DIED}
    expect: {lives: 2, heard: {player-die: 1, enemy-die: 0}, score: 0}
