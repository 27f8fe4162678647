title: Spray kills only one Zumi on its square
rule: spray.zumi
hint: >-
  Zumi can share a square, and spray kills all of them in the same turn. Do not leave your loop after the first.
edits:
  - file: MazeGame.java
    find: 'victims.forEach(Piece::poison);'
    replace: "for (Piece victim : victims) {\n            victim.poison();\n            if (victim.is(Trait.VERMIN)) {\n                break;\n            }\n        }"
