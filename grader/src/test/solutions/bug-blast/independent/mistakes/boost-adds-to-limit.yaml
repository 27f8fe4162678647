title: The boost is added to the limit of sprayers
rule: goodie.more-sprayers
hint: The limit is the usual one plus the level's option.
edits:
  - file: Hero.java
    find: 'has(Power.ARSENAL) ? game().option(LevelOption.MAX_BOOSTED_SPRAYERS) : USUAL_LIMIT'
    replace: 'USUAL_LIMIT + (has(Power.ARSENAL) ? game().option(LevelOption.MAX_BOOSTED_SPRAYERS) : 0)'
