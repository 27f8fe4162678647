title: The boost is added to the limit of sprayers
rule: goodie.more-sprayers
hint: >-
  While more-sprayers is on, the level's maxBoostedSprayers is the whole limit. It replaces the usual $(sprayerLimit)
  and is not added to it.
edits:
  - file: Player.java
    find: 'return getWorld().getOption(LevelOption.MAX'
    replace: 'return USUAL_SPRAYER_LIMIT + getWorld().getOption(LevelOption.MAX'
