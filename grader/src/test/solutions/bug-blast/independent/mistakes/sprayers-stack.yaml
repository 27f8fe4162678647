title: Two sprayers can share a square
rule: sprayer.drop
hint: The drop checks the square for a brick but not for a sprayer.
edits:
  - file: Hero.java
    find: 'game().isClear(cell())'
    replace: '!game().holds(cell(), Trait.MASONRY)'
