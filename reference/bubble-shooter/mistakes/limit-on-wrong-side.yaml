title: A pointer below the cannon swings it to the wrong side
rule: cannon.limit
hint: >-
  atan2(dy, dx) jumps from -180 to 180 at the left, so clamping it sends the lower left to the right. Measure the tilt
  from straight up instead.
edits:
  - file: Cannon.java
    find: 'Math.toDegrees(Math.atan2(target.x() - LAUNCH.x(), LAUNCH.y() - target.y()))'
    replace: '90 + Math.toDegrees(Math.atan2(target.y() - LAUNCH.y(), target.x() - LAUNCH.x()))'
