title: Spray acts in the order it was made
rule: world.order
needs: [spray.player, zumi.score]
# The order is the middle, then left, right, up and down, near square first. The player's death ends the tick, so only
# the Zumi on earlier arms die.
start: {lives: 6}
dice: {goodie-drop: [50], direction: [down]}
diceFor:
  - {sprite: simple-zumi, at: [4, 5], dice: {direction: [up]}}
maze: |
  #########
  ####s####
  #### ####
  ##s @ s##
  #### ####
  ####s####
  #########
steps:
  - press: space left
  - &death {until: {status: PLAYER_DIED}, needs: spray.player, limit: $(4 * fuse)}
  - expect: {heard: {enemy-die: 0}}
  - press: space right
  - *death
  - expect: {heard: {enemy-die: 1}}
  - press: space up
  - *death
  - expect: {heard: {enemy-die: 3}} # 1 + 2
  - press: space down
  - *death
  - expect: {heard: {enemy-die: 6}} # 3 + 3
