title: Time does not run out in an overtime that empty guns began
rule: overtime.start
hidden: true
options: {timer: 5, bullets: 1}
dice: {heading: [left], whim: [100], turn: [clockwise]}
board: |
  ######
  #11  #
  #11m #
  #    #
  ## ###
  #                          #
steps:
  - until: {anyOf: [{player-1: [{variant: untargetable}]}, {health-1: {change: {max: -1}}}]}
    limit: 300
    needs: mouse.bite
  - press: space+enter
  - until: {anyOf: [{overtime: 1}, {time: -1}]}
    limit: 50
    needs: end.ammo
  - wait: $(6 * ticksPerSecond)
    always: {time: -1, ended: false}
