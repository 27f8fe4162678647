title: One roll decides both whether and which goodie
rule: goodie.kind
hint: The drop roll is kept and passed on to choose the prize.
edits:
  - file: Roamer.java
    find: '        if (game().roll(Dice.GOODIE_DROP, this) <'
    replace: |2-
              int roll = game().roll(Dice.GOODIE_DROP, this);
              if (roll <
  - file: Roamer.java
    find: 'game().roll(Dice.GOODIE_KIND, this)'
    replace: 'roll'
