title: One spray kills all four Zumi on its square at once
rule: spray.zumi
options: {ticksPerSimpleZumiMove: 1}
dice: {direction: [down], goodie-drop: [50]}
maze: |
  #s
  #s
  #s
  #s@
  ###
steps:
  - until: {simple-zumi: [[1, 1], [1, 1], [1, 1], [1, 1]]}
    needs: zumi.walk
    limit: 30
  - press: space up up up right right right
  - until: {simple-zumi: {count: {max: 3}}}
    needs: sprayer.fuse
    limit: $(4 * fuse)
    expect: {simple-zumi: []}
