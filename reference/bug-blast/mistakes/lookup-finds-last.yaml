title: Looking at a square finds only its last actor
rule: spray.zumi
hint: >-
  Several actors can share a square, and fresh spray is always the newest of them. A question about a square has to
  consider them all, so do not keep only one actor for each square.
edits:
  - file: StudentWorld.java
    find: 'return living(actor -> actor.isAt(x, y));'
    replace: |-
      List<Actor> here = living(actor -> actor.isAt(x, y));
              return here.isEmpty() ? here : List.of(here.get(here.size() - 1));
  - file: StudentWorld.java
    find: |-
      for (Actor actor : livingActorsAt(x, y)) {
                  actor.onSprayed();
              }
    replace: |-
      List<Actor> victims = living(actor -> actor.isAt(x, y) && !(actor instanceof BugSpray));
              if (!victims.isEmpty()) {
                  victims.get(victims.size() - 1).onSprayed();
              }
