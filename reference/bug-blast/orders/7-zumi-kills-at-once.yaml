title: A Zumi kills at once when it steps onto the player
edits:
  - file: Zumi.java
    find: 'moveTo(getX() + way.dx(), getY() + way.dy());'
    replace: |-
      moveTo(getX() + way.dx(), getY() + way.dy());
              if (touchesPlayer()) {
                  getWorld().getPlayer().die();
              }
