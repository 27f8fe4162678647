title: The tick that ends the match shows its gauges too
rule: display.gauges
needs: [end.death]
hidden: true
options: {bullets: 99}
board: |
  #####
  #1122
  #1122
  #                          #
steps:
  - repeat: $(ceiling(startHealth / damage) - 1)
    steps: [{press: space}, {wait: $(2 * untargetable)}]
  - until: {not: {ended: false}}
    with: space
    limit: 1200
    needs: end.death
    expect: {not: {ended: false}, health-2: {max: 0}}
