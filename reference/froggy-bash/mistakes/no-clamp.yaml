title: A frog can start beyond a wall
rule: frog.clamp
hint: >-
  Bring each new frog's x into the range from r to 300 - r, with its own radius.
edits:
  - file: Frog.java
    find: 'Math.max(radius, Math.min(x, Room.WIDTH - radius))'
    replace: 'x'
