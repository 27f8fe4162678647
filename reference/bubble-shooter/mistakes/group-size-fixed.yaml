title: The minCluster option is ignored
rule: match.size
hint: Ask Options.minCluster(world), in init or later. In the world's constructor it is too early.
edits:
  - file: Board.java
    find: 'Options.minCluster(world)'
    replace: '4'
