title: Unattached bubbles hang in the air
rule: match.drop
hint: After a pop, search from row 0 through bubbles of any colour, and drop all that you did not reach.
edits:
  - file: Board.java
    find: 'remove(other -> !attached.contains(other), Bubble::drop);'
    replace: ''
