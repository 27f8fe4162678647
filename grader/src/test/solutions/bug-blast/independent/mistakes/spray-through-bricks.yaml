title: Spray passes through destroyable bricks
rule: sprayer.reach
hint: The arm ends only at an unbreakable brick.
edits:
  - file: Canister.java
    find: 'Trait.MASONRY'
    replace: 'Trait.UNBREAKABLE'
