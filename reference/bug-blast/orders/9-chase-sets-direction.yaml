title: The chase sets the Zumi's direction
edits:
  - file: Zumi.java
    find: 'moveTo(getX() + way.dx(), getY() + way.dy());'
    replace: |-
      direction = way;
              moveTo(getX() + way.dx(), getY() + way.dy());
