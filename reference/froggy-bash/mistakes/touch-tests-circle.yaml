title: A frog touches with its whole circle
rule: player.touch
alsoBreaks: [stream.hit]
hint: >-
  A frog is not tested as a circle. It touches a box if they overlap from side to side and its lowest point is within
  the box's height.
edits:
  - file: Frog.java
    find: 'private void burst() {'
    replace: |-
      @Override
          public boolean touches(Actor other) {
              Box box = other.hitBox();
              double dx = getX() - Math.max(box.left(), Math.min(getX(), box.right()));
              double dy = getY() - Math.max(box.top(), Math.min(getY(), box.bottom()));
              return Math.hypot(dx, dy) <= radius;
          }

          private void burst() {
