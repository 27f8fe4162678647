title: A bullet takes health no lower than 0
rule: hit.damage
needs: [end.death]
hidden: true
dice: {heading: [up], whim: [100], turn: [back]}
board: |
  #####
  #1122
  #1122
  #   m
steps:
  # The mouse bites player 2 and runs off, so the last bullet finds less health than it could take.
  - until: {anyOf: [{player-2: [{variant: untargetable}]}, {health-2: {change: {max: -1}}}]}
    limit: 300
    needs: mouse.bite
  - repeat: $(3 * ceiling(startHealth / damage))
    steps: [{press: space}, {wait: $(2 * untargetable)}]
    expect: {health-2: 0, not: {ended: false}}
