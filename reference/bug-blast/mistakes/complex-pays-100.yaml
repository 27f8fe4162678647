title: A Complex Zumi pays $(simplePoints)
rule: zumi.score
hint: >-
  The two kinds of Zumi are worth different amounts: $(simplePoints) for a Simple one, $(complexPoints) for a Complex
  one.
edits:
  - file: ComplexZumi.java
    find: 'return POINTS;'
    replace: 'return $(simplePoints);'
