title: Looking at a square finds only its first actor
rule: spray.zumi
hint: >-
  Several actors can share a square, such as two Zumi, or an exit and a sprayer. A question about a square has to
  consider all of them, not only the first that you find.
edits:
  - file: StudentWorld.java
    find: 'return living(actor -> actor.isAt(x, y));'
    replace: |-
      List<Actor> here = living(actor -> actor.isAt(x, y));
              return here.isEmpty() ? here : List.of(here.get(0));
