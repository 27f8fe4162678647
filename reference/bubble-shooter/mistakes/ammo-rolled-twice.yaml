title: The ammunition die is rolled too often
rule: shot.reload
hint: Roll Dice.AMMO once in init and once for each landing, and at no other time.
edits:
  - file: StudentWorld.java
    find: 'shot.removeFromScreen();'
    replace: |-
      shot.removeFromScreen();
      roll(Dice.AMMO);
