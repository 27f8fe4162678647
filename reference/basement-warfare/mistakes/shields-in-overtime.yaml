title: Shields last into overtime
rule: overtime.start
hint: >-
  Both players lose their shields as overtime begins, so that the first hit wins.
edits:
  - file: Player.java
    find: 'gun.makeUnlimited();'
    replace: 'gun.makeUnlimited(); boolean kept = shielded;'
  - file: Player.java
    find: 'untargetable.set(0);'
    replace: 'untargetable.set(0); shielded = kept;'
