title: A death costs one life and no points
rule: player.death
maze: |
  ####
  #@ #
  ####
steps:
  - press: space right
  - wait: 44
    sometime: {status: PLAYER_DIED, lives: 2}
  - expect: {lives: 2, score: 0, level: 0, ended: false}
