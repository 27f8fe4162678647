title: The tick that ends the match shows its gauges too
rule: display.gauges
needs: [end.death]
hidden: true
board: |
  #####
  #1122
  #1122
steps:
  - press: space
  - wait: 139
  - press: space
  - wait: 5
  - expect: {ended: player-1-won, health-2: 0}
