title: Bites are heard, and overtime is announced once
rule: world.sounds
needs: [mouse.bite, overtime.start]
hidden: true
options: {timer: 1}
dice: {heading: [down], whim: [1]}
board: |
  ######
  #11m22
  #11 22
steps:
  - hold: d left
  - wait: 8
  - release: d left
  - expect: {sounds: [hurt, hurt]}
  - wait: 70
    expect: {heard: {overtime: 1, hurt: 2}}
