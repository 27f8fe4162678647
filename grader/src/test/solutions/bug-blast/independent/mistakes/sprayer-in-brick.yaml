title: A sprayer can be dropped inside a brick
rule: sprayer.drop
hint: The drop checks the square for a sprayer but not for a brick.
edits:
  - file: Hero.java
    find: 'game().isClear(cell())'
    replace: '!game().holds(cell(), Trait.ARMED)'
