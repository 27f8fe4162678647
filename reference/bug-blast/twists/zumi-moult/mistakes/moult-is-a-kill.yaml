title: Moulting counts as a kill
rule: zumi.moult
alsoBreaks: [zumi.score]
hint: >-
  A Simple Zumi that moults just dies. Do not run the code for a kill by spray, with its sound, points and goodie.
edits:
  - file: SimpleZumi.java
    find: 'die();'
    replace: 'onSprayed();'
