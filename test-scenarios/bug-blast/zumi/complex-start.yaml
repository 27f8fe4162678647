title: A Complex Zumi starts on each c of the maze
rule: zumi.layout
needs: [complex.wander]
maze: |
  #######
  ## c c#
  #@#####
  #######
steps:
  - expect: {complex-zumi: [[3, 2], [5, 2]], simple-zumi: []}
