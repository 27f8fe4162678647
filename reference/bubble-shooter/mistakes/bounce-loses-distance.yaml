title: A shot stops at the wall for the rest of the tick
rule: shot.bounce
hint: What is left of the tick's $(speed) is travelled away from the wall, in that same tick.
edits:
  - file: ShotPath.java
    find: 'left -= leg.length();'
    replace: 'left = Math.max(0, left - Math.ceil(leg.length() / $(speed)) * $(speed));'
