title: A child has half its parent's radius
rule: frog.split
hint: >-
  The radius is divided by 1.5, not by 2.
edits:
  - file: Frog.java
    find: 'SHRINKAGE = 1.5'
    replace: 'SHRINKAGE = 2'
