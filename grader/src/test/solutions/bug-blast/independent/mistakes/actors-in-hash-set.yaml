title: The actors are kept in a HashSet
rule: world.order
hint: The pieces are in a HashSet, which each tick copies into a queue behind the hero.
edits:
  - file: MazeGame.java
    find: 'import java.util.ArrayList;'
    replace: |-
      import java.util.ArrayDeque;
      import java.util.Deque;
      import java.util.HashSet;
      import java.util.Set;
  - file: MazeGame.java
    find: 'List<Piece> pieces = new ArrayList<>();'
    replace: |-
      Set<Piece> pieces = new HashSet<>();
          private final Deque<Piece> waiting = new ArrayDeque<>();
  - file: MazeGame.java
    find: |2-
              // By index, since the list grows during the tick.
              for (int i = 0; i < pieces.size(); i++) {
                  Piece piece = pieces.get(i);
    replace: |2-
              waiting.clear();
              waiting.add(hero);
              pieces.stream().filter(other -> other != hero).forEach(waiting::add);
              while (!waiting.isEmpty()) {
                  Piece piece = waiting.remove();
  - file: MazeGame.java
    find: '            pieces.add(piece);'
    replace: |2-
                  pieces.add(piece);
                  waiting.add(piece);
  - file: MazeGame.java
    find: 'pieces.add(0, piece);'
    replace: 'pieces.add(piece);'
