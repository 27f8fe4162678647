title: Some popped bubbles score more than once
rule: score.pop
hint: A search can reach a bubble by several ways. Mark it when you first meet it, and score each bubble once.
edits:
  - file: Board.java
    find: 'remove(group::contains, Bubble::pop);'
    replace: |-
      long ways = group.stream().flatMap(each -> each.neighbours().stream()).filter(group::contains).count() / 2;
      world.increaseScore(50 * (int) (ways + 1 - group.size()));
      remove(group::contains, Bubble::pop);
