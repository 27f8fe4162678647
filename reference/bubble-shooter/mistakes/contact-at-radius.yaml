title: A shot sinks into a bubble before it stops
rule: land.contact
hint: Two bubbles touch when their centres are a whole diameter apart, not a radius.
edits:
  - file: Leg.java
    find: 'aside >= DIAMETER'
    replace: 'aside >= RADIUS'
  - file: Leg.java
    find: 'DIAMETER * DIAMETER - aside'
    replace: 'RADIUS * RADIUS - aside'
