title: Every bubble of the colour pops
rule: match.pop
hint: Only the bubbles that are connected to the landed one are in its group.
edits:
  - file: Board.java
    find: 'remove(group::contains, Bubble::pop);'
    replace: 'remove(other -> bubbles.get(other).getColour() == colour, Bubble::pop);'
