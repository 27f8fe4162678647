title: Bubbles collide as squares
rule: land.contact
hint: >-
  Compare the distance between the two centres with D. Testing x and y apart makes a square, whose corners stick out.
edits:
  - file: Leg.java
    find: 'if (ahead <= 0 || aside >= DIAMETER) {'
    replace: |-
      double enter = Math.max(x / dx - DIAMETER / Math.abs(dx), y / dy - DIAMETER / Math.abs(dy));
      double leave = Math.min(x / dx + DIAMETER / Math.abs(dx), y / dy + DIAMETER / Math.abs(dy));
      if (ahead <= 0 || enter >= leave) {
  - file: Leg.java
    find: 'ahead - Math.sqrt(DIAMETER * DIAMETER - aside * aside)'
    replace: 'enter'
