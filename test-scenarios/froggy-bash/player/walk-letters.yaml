title: A held D or A walks 1.55 a tick, until it is released
rule: player.walk
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - hold: d
  - wait: 1
    expect: {player: [[106.55, 129.375]]}
  - wait: 9
    expect: {player: [[120.5, 129.375]]}
  - release: d
  - wait: 3
    always: {player: [[120.5, 129.375]]}
  - hold: a
  - wait: 4
    expect: {player: [[114.3, 129.375]]}
