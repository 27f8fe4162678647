title: Spray destroys the first brick, 40 ticks or so after the drop
rule: frozen.right
format: 1
weight: 2
maze: |
  #######
  #  ####
  #@** e#
  #######
steps:
  - press: space up right
    always: {sprayer: [[1, 1]]}
    never: {spray: {count: {min: 1}}}
  - mark: the drop
  - wait: 45
    sometime: {sounds: [spray]}
    gap: {from: {sprayer: {count: 1}}, to: {sprayer: []}, ticks: {min: 36, max: 39}}
    expect: {destroyable-brick: {includes: [[3, 1]], excludes: [[2, 1]], count: 1}}
  - expect: {heard: {spray: 1, enemy-die: 0}, sounds: {excludes: [spray]}, lives: {change: 0}, ended: false}
