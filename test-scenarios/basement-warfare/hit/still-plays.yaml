title: An untargetable player moves and shoots as usual
rule: hit.untargetable
needs: [shot.fire, player.move]
dice: {heading: [left], whim: [100], turn: [clockwise]}
board: |
  ######
  #11  #
  #11m #
  #    #
  ## ###
steps:
  - until: {player-1: [{variant: untargetable}]}
    limit: 300
    needs: mouse.bite
  - mark: the bite
  - press: space
    expect: {anyOf: [{bullet: {includes: [{x: {max: 200}}]}}, {ammo-1: {change: {max: -1}}}]}
  - press: d
    expect: {player-1: {includes: [{variant: untargetable}], excludes: [[100, 100]]}}
