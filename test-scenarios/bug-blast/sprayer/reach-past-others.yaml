title: A Zumi, an exit or another sprayer does not end an arm
rule: sprayer.reach
needs: [zumi.layout]
dice: {direction: [down], goodie-drop: [50]}
maze: |
  #*s@
  # #e
  #  *
  ####
steps:
  - press: space up space up up up right right right
    expect: {destroyable-brick: {count: 2}, simple-zumi: {count: 1}}
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
    expect: {anyOf: [{spray: {includes: [[1, 3], [3, 1]]}}, {destroyable-brick: []}]}
  # (3, 5) is behind the second sprayer. If that has gone off already, the square has spray from both.
  - expect:
      anyOf:
        - spray: {includes: [[3, 5]], excludes: [[3, $(4 + reach)]]}
        - spray: {includes: [[3, 5], [3, 5]]}
        - spray: []
