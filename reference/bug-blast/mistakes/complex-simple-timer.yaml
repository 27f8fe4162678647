title: A Complex Zumi moves at the Simple Zumi's pace
rule: zumi.timer
hint: >-
  Each kind of Zumi has its own pace. A Complex Zumi takes it from the level's ticksPerComplexZumiMove.
edits:
  - file: ComplexZumi.java
    find: 'TICKS_PER_COMPLEX_ZUMI_MOVE'
    replace: 'TICKS_PER_SIMPLE_ZUMI_MOVE'
