title: Reloading takes one tick too long
rule: shot.reload
hint: >-
  Countdowns drop at the start of a tick, before the keys are read. After a shot on tick 1, the next can be on tick
  $(reload + 1).
edits:
  - file: Gun.java
    find: 'set(RELOAD_TICKS)'
    replace: 'set(RELOAD_TICKS + 1)'
