title: The player jumps sideways on the first tick
rule: player.layout
hint: >-
  The player has no velocity of its own. It moves only on a tick on which a walking key is held.
edits:
  - file: Player.java
    find: 'turns++;'
    replace: |-
      if (turns++ == 0) {
                  moveTo(getX() + 10, Y);
              }
