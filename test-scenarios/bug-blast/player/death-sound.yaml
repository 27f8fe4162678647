title: A death plays player-die once, on the tick of the death
rule: player.death
maze: |
  ####
  #@ #
  ####
steps:
  - press: space right
  - wait: 44
    sometime: {status: PLAYER_DIED, sounds: {includes: [player-die]}}
  - expect: {heard: {player-die: 1, enemy-die: 0, finished-level: 0}}
