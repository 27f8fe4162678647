title: The second child joins the line before the first
edits:
  - file: Frog.java
    find: |-
      addChild(getX() - CHILD_OFFSET, vx - CHILD_KICK);
                  addChild(getX() + CHILD_OFFSET, -(vx + CHILD_KICK));
    replace: |-
      addChild(getX() + CHILD_OFFSET, -(vx + CHILD_KICK));
                  addChild(getX() - CHILD_OFFSET, vx - CHILD_KICK);
