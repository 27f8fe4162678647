title: Overtime has no timer, and unlimited bullets
rule: overtime.start
needs: [end.ammo]
options: {bullets: 1}
board: |
  ####
  #11#
  #11#
steps:
  - press: space+enter
  - wait: 5
    expect: {overtime: 1, time: -1, ammo-1: -1, ammo-2: -1}
  - wait: 24
  - press: space+enter
    expect: {bullet: {count: 2}, ammo-1: -1, ammo-2: -1}
