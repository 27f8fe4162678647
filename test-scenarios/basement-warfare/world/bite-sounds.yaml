title: A bite is heard, and a running mouse is not
rule: world.sounds
needs: [hit.untargetable]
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
    expect: {sounds: [hurt], heard: {hurt: 1}}
  - wait: 50
    always: {sounds: []}
