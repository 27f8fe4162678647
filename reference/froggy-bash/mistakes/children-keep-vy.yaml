title: The children keep their parent's vy
rule: frog.children
hint: >-
  Both children start with $(childKick) taken off their parent's vy.
edits:
  - file: Frog.java
    find: 'vy - CHILD_KICK'
    replace: 'vy'
