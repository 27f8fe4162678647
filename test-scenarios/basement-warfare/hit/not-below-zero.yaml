title: A bullet takes health no lower than 0
rule: hit.damage
needs: [end.death]
hidden: true
dice: {heading: [up], whim: [100], turn: [back]}
options: {bullets: 99}
board: |
  #####
  #1122
  #1122
  #   m
  #                          #
steps:
  # The mouse bites player 2 and runs off, so the last bullet finds less health than it could take.
  - until: {anyOf: [{player-2: [{variant: untargetable}]}, {health-2: {change: {max: -1}}}]}
    limit: 300
    needs: mouse.bite
  - repeat: $(ceiling(startHealth / damage) - 1)
    steps: [{press: space}, {wait: $(2 * untargetable)}]
  - until: {not: {ended: false}}
    with: space
    limit: 1200
    needs: end.death
    expect: {health-2: 0, not: {ended: false}}
