title: Boxed numbers are compared with ==
rule: zumi.timer
hint: The wait and the pace are Integer objects compared with ==.
edits:
  - file: Roamer.java
    find: 'private int waited;'
    replace: 'private Integer waited = 0;'
  - file: Roamer.java
    find: '        if (waited >= game().option(breed.pace())) {'
    replace: |2-
              Integer pace = Math.max(1, game().option(breed.pace()));
              if (waited == pace) {
