title: The player cannot go up
rule: walk.up
hint: The up key does nothing.
edits:
  - {file: World.java, find: "Key.UP ? 1", replace: "Key.UP ? 0"}
