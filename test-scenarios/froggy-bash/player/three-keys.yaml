title: Of three held keys, the latest that is still down decides
rule: player.keys
hidden: true
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - hold: a
  - wait: 1
  - hold: d
  - wait: 1
  - hold: left
  - wait: 2
    expect: {player: [{x: 101.9}]}
  - release: left
  - wait: 3
    expect: {player: [{x: 106.55}]}
  - release: a
  - wait: 1
    expect: {player: [{x: 108.1}]}
