title: When time and bullets run out together, the healthier player wins
rule: end.ammo
needs: [end.time, mouse.bite]
hidden: true
options: {timer: 4, bullets: 1, overtime: false}
dice: {heading: [left], whim: [100], turn: [clockwise]}
board: |
  ######
  #11  #
  #11m #
  #    #
  ## ###
  #                          #
steps:
  # The mouse bites player 1. Player 2's bullet reaches the wall beside it on the last tick of the timer.
  - press: space
  - wait: $(4 * ticksPerSecond - 1 - ceiling((50.1 - bulletSize / 2) / (subSteps * straightSubStep)))
  - press: enter
    expect: {ammo-1: 0, ammo-2: 0}
  - until: {not: {ended: false}}
    limit: 100
    expect: {ended: player-2-won}
