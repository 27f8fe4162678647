title: The dead are never taken off the screen
rule: world.dead
alsoBreaks: [spray.bricks, spray.zumi]
hint: >-
  Dead actors are still showing. Taking an actor out of your list does not hide it, so call removeFromScreen on it as
  well.
edits:
  - file: StudentWorld.java
    find: |-
      actor.removeFromScreen();
                      each.remove();
    replace: 'each.remove();'
