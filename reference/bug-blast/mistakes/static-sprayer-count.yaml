title: A static count of sprayers is never reset
rule: level.restart
hint: >-
  Sprayers from an earlier life or level still count against the limit. A static field outlives the level, so count
  the sprayers that are alive now, or keep the count where init resets it.
edits:
  - file: BugSprayer.java
    find: 'public BugSprayer('
    replace: |-
      private static int count;

          public static int count() {
              return count;
          }

          public BugSprayer(
  - file: BugSprayer.java
    find: 'x, y, FUSE);'
    replace: |-
      x, y, FUSE);
              count++;
  - file: BugSprayer.java
    find: 'super.expire();'
    replace: |-
      super.expire();
              count--;
  - file: StudentWorld.java
    find: 'living(Actor::countsAsSprayer).size()'
    replace: 'BugSprayer.count()'
