title: Player 2 wins on time when it is the healthier
rule: end.time
options: {timer: 5, overtime: false}
dice: {heading: [left], whim: [100], turn: [clockwise]}
board: |
  ######
  #11  #
  #11m #
  #    #
  ## ###
steps:
  - until: {anyOf: [{player-1: [{variant: untargetable}]}, {health-1: {change: {max: -1}}}]}
    limit: 300
    needs: mouse.bite
  - until: {not: {ended: false}}
    limit: $(10 * ticksPerSecond)
    expect: {ended: player-2-won, health-1: {min: 1}}
