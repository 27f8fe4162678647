title: The search treats sprayers as floor
rule: complex.chase
hint: The search is told to avoid only bricks.
edits:
  - file: Stalker.java
    find: 'game()::isClear'
    replace: 'square -> !game().holds(square, Trait.MASONRY)'
