title: The very last bullet can still win the match
rule: end.ammo
needs: [end.death]
hidden: true
options: {bullets: $(ceiling(startHealth / damage)), overtime: false}
board: |
  #####
  #1122
  #1122
  #                          #
steps:
  - repeat: $(ceiling(startHealth / damage))
    steps: [{press: enter}, {wait: $(2 * reload)}]
  - expect: {ammo-2: 0}
  - repeat: $(ceiling(startHealth / damage))
    steps: [{press: space}, {wait: $(2 * untargetable)}]
    expect: {ended: player-1-won}
