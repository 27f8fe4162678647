title: A Complex Zumi moves at the Simple Zumi's pace
rule: zumi.timer
hint: The Complex breed was copied from the Simple one and keeps its pace.
edits:
  - file: Stalker.java
    find: 'TICKS_PER_COMPLEX_ZUMI_MOVE'
    replace: 'TICKS_PER_SIMPLE_ZUMI_MOVE'
