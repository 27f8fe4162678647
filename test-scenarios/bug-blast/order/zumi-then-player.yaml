title: Zumi step before newer spray acts, and spray kills a Zumi before the player
rule: world.order.touch
hidden: true
# On tick 40 the left Zumi steps out of reach, and the other steps onto the player. Only the second pays.
options: {ticksPerSimpleZumiMove: 40}
dice: {direction: [down], goodie-drop: [50]}
diceFor:
  - {sprite: simple-zumi, at: [2, 1], dice: {direction: [left]}}
maze: |
  #######
  #####s#
  # s @ #
  #######
steps:
  - press: space right
  - wait: 38
    expect: {status: PLAYER_DIED, score: 100, heard: {enemy-die: 1, player-die: 1}}
