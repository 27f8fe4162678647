title: Spray kills only one Zumi on its square
rule: spray.zumi
hint: >-
  Zumi can share a square, and spray kills all of them in the same turn. Do not leave your loop after the first.
edits:
  - file: StudentWorld.java
    find: 'actor.onSprayed();'
    replace: |-
      actor.onSprayed();
                  if (actor.isEnemy()) {
                      return;
                  }
