title: One hit destroys a crate
rule: crate.damage
hint: >-
  A crate has 80 health and a bullet takes $(damage), so the first hit only cracks it.
edits:
  - file: Crate.java
    find: 'health = STARTING_HEALTH'
    replace: 'health = $(damage)'
