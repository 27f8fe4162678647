title: Releasing one of two held keys stops the player
rule: player.keys
hint: >-
  When the later key is released, one that is still held takes over. Remember all the held keys in order, and not only
  the last.
edits:
  - file: Steering.java
    find: 'held.push(button);'
    replace: |-
      held.clear();
                      held.push(button);
