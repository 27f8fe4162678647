title: The drop ranges are off by one
rule: crate.drop
hint: >-
  The die shows 0 to 99, so the $(firstHealthRoll) rolls that give bullets are 0 to $(firstHealthRoll - 1), and
  $(firstHealthRoll) is already health.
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
