title: The drop ranges are off by one
rule: crate.drop
hint: >-
  The die shows 0 to 99, so the 40 rolls that give bullets are 0 to 39, and 40 is already health.
edits:
  - file: Crate.java
    find: 'roll < 40'
    replace: 'roll <= 40'
  - file: Crate.java
    find: 'roll < 55'
    replace: 'roll <= 55'
  - file: Crate.java
    find: 'roll < 70'
    replace: 'roll <= 70'
  - file: Crate.java
    find: 'roll < 85'
    replace: 'roll <= 85'
  - file: Crate.java
    find: 'roll < 90'
    replace: 'roll <= 90'
