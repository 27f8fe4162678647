title: The minCluster option is ignored
rule: match.size
hint: Ask Options.of(world).minCluster(), in init or later. In the world's constructor it is too early.
edits:
  - file: Board.java
    find: 'Options.of(world).minCluster()'
    replace: '4'
