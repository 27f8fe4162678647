title: The child's radius is tested against $(splitRadius)
rule: frog.split
hint: >-
  Whether a frog splits depends on its own radius, before that is divided.
edits:
  - file: Frog.java
    find: 'radius >= SMALLEST_TO_SPLIT'
    replace: 'radius / SHRINKAGE >= SMALLEST_TO_SPLIT'
