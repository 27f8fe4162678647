title: Bullets do not hurt a mouse
rule: mouse.walk
needs: [shot.fire]
hidden: true
dice: {heading: [right], whim: [100]}
board: |
  #######
  #
  #11   m
  #11
  #                          #
steps:
  - repeat: 4
    steps: [{press: space}, {wait: $(2 * reload)}]
    sometime: {bullet: {includes: [{x: {min: 150}}]}}
    always: {mouse: {count: 1}}
