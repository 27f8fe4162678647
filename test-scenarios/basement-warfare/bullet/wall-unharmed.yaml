title: Walls are never harmed
rule: bullet.stops
board: |
  ####
  #11#
  #11#
steps:
  - repeat: 5
    steps: [{press: space}, {wait: $(2 * reload)}]
    sometime: {anyOf: [{bullet: {count: 1}}, {ammo-1: 25}]}
    never: {bullet: {includes: [{x: {min: 200}}]}}
    expect: {wall: {includes: [[175, 75], [175, 125]]}}
