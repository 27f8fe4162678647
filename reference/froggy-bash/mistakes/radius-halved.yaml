title: A child has half its parent's radius
rule: frog.split
hint: >-
  The radius is divided by $(shrinkage), not by 2.
edits:
  - file: Frog.java
    find: 'SHRINKAGE = $(shrinkage)'
    replace: 'SHRINKAGE = 2'
