title: A hit on an untargetable player restarts the countdown
rule: hit.untargetable
hint: >-
  A hit on an untargetable player does nothing at all.
edits:
  - file: Player.java
    find: 'if (untargetable.isRunning()) {'
    replace: 'if (untargetable.isRunning()) { untargetable.set(UNTARGETABLE_TICKS);'
