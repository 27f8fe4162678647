title: No power protects the player from spray
rule: spray.player
needs: [goodie.pickup]
options: {probOfGoodieOverall: 100}
dice: {goodie-drop: [50]}
# With the chances 30, 30 and 40, a roll of 45 is walk-through and 80 is more sprayers.
diceFor:
  - {sprite: simple-zumi, at: [2, 1], dice: {goodie-kind: [45]}}
  - {sprite: simple-zumi, at: [3, 1], dice: {goodie-kind: [80]}}
maze: |
  #####
  #  *#
  #@ss#
  #####
steps:
  - press: space up right
  - wait: 43
  # The player takes both goodies, then shelters inside the brick above its next sprayer.
  - press: down right space up
  - wait: 33
    never: {status: PLAYER_DIED}
  - wait: 10
    sometime: {status: PLAYER_DIED}
