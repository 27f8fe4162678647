title: Bullets go above 99
rule: drop.ammo
hint: >-
  An ammo drop gives $(ammoGain) bullets, but never takes a player above 99.
edits:
  - file: Gun.java
    find: 'Math.min(MOST_BULLETS, bullets + more)'
    replace: 'bullets + more'
