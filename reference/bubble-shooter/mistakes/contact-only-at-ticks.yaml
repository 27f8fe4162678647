title: Collisions are tested only where each tick ends
rule: land.contact
hint: A shot can graze a bubble between two ticks. Solve for the first contact along each whole leg.
edits:
  - file: Leg.java
    find: 'return ahead - Math.sqrt(DIAMETER * DIAMETER - aside * aside);'
    replace: |-
      double half = Math.sqrt(DIAMETER * DIAMETER - aside * aside);
      double step = Math.ceil((ahead - half) / $(speed)) * $(speed);
      return step <= ahead + half ? step : NEVER;
