title: A bullet ends on an untargetable player, and does nothing
rule: hit.untargetable
needs: [hit.damage]
board: |
  #####
  #1122
  #1122
steps:
  - press: space
  - mark: the first shot
  # Both bullets fly as far, so the second lands on the last untargetable tick.
  - wait: $(untargetable - 2)
    expect: {health-2: {change: {max: -1}}}
  - mark: the second shot
  - press: space
    expect: {anyOf: [{bullet: {includes: [{x: {max: 200}}]}}, {ammo-1: {change: {max: -1}}}]}
  - wait: 20
    never: {bullet: {includes: [{x: {min: 230}}]}}
    expect: {health-2: {change: 0}, player-2: [{variant: normal}]}
