title: A frog is drawn only as wide as its radius
rule: frog.layout
hint: >-
  An object's width and height are its whole size, which for a frog is twice its radius.
edits:
  - file: Frog.java
    find: '2 * radius, 2 * radius'
    replace: 'radius, radius'
