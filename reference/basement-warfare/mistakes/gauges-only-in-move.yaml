title: The gauges are not shown by init
rule: display.gauges
hint: >-
  Show all eight gauges at the end of init too, not only in move.
edits:
  - file: StudentWorld.java
    find: 'private void display() {'
    replace: 'private boolean started; private void display() { if (!started) { started = true; return; }'
