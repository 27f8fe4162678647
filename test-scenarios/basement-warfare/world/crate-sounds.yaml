title: A broken crate, a pick-up and a shield are each heard once
rule: world.sounds
needs: [drop.shield]
dice: {drop: [62]}
board: |
  ######
  #2211c
  #2211
steps:
  - repeat: 2
    steps: [{press: space}, {wait: 29}]
  - expect: {heard: {crate-break: 1, pickup: 0}}
  - hold: d
  - wait: 10
  - release: d
  - expect: {sounds: [pickup]}
  - press: enter
  - wait: 5
    expect: {heard: {crate-break: 1, pickup: 1, shield-block: 1, hurt: 0}}
