title: One roll decides both whether and which goodie
rule: goodie.kind
hint: >-
  Whether a Zumi leaves a goodie and which goodie it leaves are separate rolls of two different dice. Do not reuse the
  first roll for the second choice.
edits:
  - file: Zumi.java
    find: 'goodieFor(world.roll(Dice.GOODIE_KIND, this))'
    replace: 'goodieFor(dropRoll)'
