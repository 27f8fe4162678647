title: Unattached bubbles are sought after every landing, and not only after a pop
edits:
  - file: Board.java
    find: 'remove(group::contains, Bubble::pop);'
    replace: |-
      remove(group::contains, Bubble::pop);
      }
      {
