title: A Simple Zumi starts on each s of the maze
rule: zumi.layout
maze: |
  #######
  # s  s#
  #@# ###
  #######
steps:
  - expect: {simple-zumi: [[2, 2], [5, 2]], complex-zumi: []}
