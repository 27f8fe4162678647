title: The drop ranges are off by one
rule: crate.drop
hint: >-
  The die shows 0 to 99, so the 40 rolls that give bullets are 0 to 39, and 40 is already health.
edits:
  - file: Crate.java
    find: 'roll < FIRST_HEALTH_ROLL'
    replace: 'roll <= FIRST_HEALTH_ROLL'
  - file: Crate.java
    find: 'roll < FIRST_SHIELD_ROLL'
    replace: 'roll <= FIRST_SHIELD_ROLL'
  - file: Crate.java
    find: 'roll < FIRST_SPEED_ROLL'
    replace: 'roll <= FIRST_SPEED_ROLL'
  - file: Crate.java
    find: 'roll < FIRST_DAMAGE_ROLL'
    replace: 'roll <= FIRST_DAMAGE_ROLL'
  - file: Crate.java
    find: 'roll < FIRST_EMPTY_ROLL'
    replace: 'roll <= FIRST_EMPTY_ROLL'
