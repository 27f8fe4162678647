title: A bullet's damage is fixed when it is fired
rule: drop.damage
hint: >-
  Let a bullet keep its shooter, and ask for the damage when it hits.
edits:
  - file: Bullet.java
    find: 'private final Player shooter;'
    replace: 'private final Player shooter; private final int damage; int getDamage() { return damage; }'
  - file: Bullet.java
    find: 'this.shooter = shooter;'
    replace: 'this.shooter = shooter; damage = shooter.getDamage();'
  - file: StudentWorld.java
    find: 'shooter.getDamage()'
    replace: 'bullet.getDamage()'
