title: The tick that ends the match shows its gauges too
rule: display.gauges
needs: [end.death]
hidden: true
board: |
  #####
  #1122
  #1122
steps:
  - repeat: $(3 * ceiling(startHealth / damage))
    steps: [{press: space}, {wait: $(2 * untargetable)}]
    expect: {not: {ended: false}, health-2: {max: 0}}
