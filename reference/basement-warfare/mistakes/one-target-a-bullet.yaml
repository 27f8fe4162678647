title: A bullet hits only the first thing that it overlaps
rule: bullet.stops
hint: >-
  A bullet hits everything that it overlaps when it ends, so a shot along a seam hits both crates.
edits:
  - file: StudentWorld.java
    find: 'targets.forEach('
    replace: 'targets.stream().limit(1).forEach('
