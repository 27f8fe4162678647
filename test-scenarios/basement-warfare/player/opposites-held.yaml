title: It does not matter which of two opposite keys went down first
rule: player.opposites
hidden: true
board: |
  #############
  #
  #
  #    11    22
  #    11    22
  #                          #
steps:
  - hold: w+a down+right
  - wait: 1
  - hold: s+d up+left
  - wait: 20
    expect: {player-1: [[{max: 290}, {max: 190}]], player-2: [[{max: 590}, {max: 190}]]}
