title: One hit destroys a crate
rule: crate.damage
hint: >-
  A crate has 80 health and a bullet takes 50, so the first hit only cracks it.
edits:
  - file: Crate.java
    find: 'STARTING_HEALTH = 80'
    replace: 'STARTING_HEALTH = 50'
