title: A Complex Zumi pays 100
rule: zumi.score
hint: >-
  The two kinds of Zumi are worth different amounts: 100 for a Simple one, 500 for a Complex one.
edits:
  - file: ComplexZumi.java
    find: 'return POINTS;'
    replace: 'return 100;'
