title: Boxes that only touch count as overlapping
rule: mouse.blocked
alsoBreaks: [player.blocked]
hint: >-
  Compare with < and not <=. A mouse runs flush along walls, so with <= it is blocked by the wall beside it.
edits:
  - file: Actor.java
    find: 'other.getX()) < reach'
    replace: 'other.getX()) <= reach'
  - file: Actor.java
    find: 'other.getY()) < reach'
    replace: 'other.getY()) <= reach'
