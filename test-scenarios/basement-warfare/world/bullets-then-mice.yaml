title: A crate that a bullet destroys is out of the way of the same tick's mouse
rule: world.order.mice
needs: [mouse.whim, mouse.blocked]
hidden: true
dice: {drop: [0], heading: [right], whim: [0], turn: [back]}
board: |
  ######
  #
  #11 cm
  #11
  #                          #
steps:
  # On every tick the mouse turns to the crate on a whim, and turns away if it is blocked.
  - until: {anyOf: [{crate: []}, {ammo-drop: {count: 1}}]}
    with: space
    limit: 200
    needs: crate.damage
    sometime: {mouse: [[275, 125]]}
    expect: {mouse: [[{max: 274}, 125]]}
  - wait: 1
    expect: {crate: [], mouse: {count: 1}}
