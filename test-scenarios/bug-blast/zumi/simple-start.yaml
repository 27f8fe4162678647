title: A Simple Zumi starts on each s of the maze
rule: zumi.layout
maze: |
  #######
  # s  s#
  #@# ###
  #######
dice: {direction: [up]}
steps:
  - expect: {simple-zumi: [[2, 2], [5, 2]], complex-zumi: []}
  - wait: 2
    always: {simple-zumi: [[2, 2], [5, 2]]}
