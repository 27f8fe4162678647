title: A held D or A walks $(step) a tick
rule: player.walk
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - hold: d
  - wait: 1
    expect: {player: [{x: $(playerX + step)}]}
  - wait: 9
    expect: {player: [{x: $(playerX + 10 * step)}]}
  - release: d
  - hold: a
  - wait: 14
    expect: {player: [{x: $(playerX - 4 * step)}]}
