title: In overtime, a crate takes two hits and its shield gives nothing
rule: overtime.hit
needs: [drop.pickup]
hidden: true
options: {timer: 1}
dice: {drop: [62]}
board: |
  ######
  #2211c
  #2211
steps:
  - wait: 65
  - press: space
  - wait: 29
    expect: {overtime: 1, crate: [{variant: cracked}]}
  - press: space
  - wait: 4
  - hold: d
  - wait: 14
  - release: d
  - expect: {shield-drop: [], shield-1: 0}
  - press: enter
  - wait: 5
    expect: {ended: player-2-won}
