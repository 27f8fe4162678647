title: The assignment's map is laid out, and a shot costs a bullet
rule: frozen.right
options: {bullets: 2}
dice: {heading: [right], whim: [1]}
steps:
  - expect: {player-1: [[100, 100]], player-2: [[1300, 100]], crate: [{cell: [1, 4]}], mouse: [{at: [175, 525], angle: 0}]}
  - press: space
    expect: {ammo-1: 1, ammo-2: 2, sounds: [fire]}
