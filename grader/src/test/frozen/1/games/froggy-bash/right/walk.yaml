title: Held keys walk the player by 1.55 a tick
rule: frozen.right
steps:
  - expect: {frog: [{at: [280, 125], width: 20, height: 20, mirrored: true}], time: 1500}
  - hold: a
  - wait: 10
    expect: {player: [{x: 89.5, y: {min: 129, max: 130}, variant: walking, mirrored: true}], time: {change: -10}}
  - release: a
  - press: d+l m
    expect: {player: [{x: 91.05, variant: standing, mirrored: false}], stream: {count: 1, where: {height: 11}}}
