title: Victims look for spray on their own turn
rule: world.order.newcomers
hint: >-
  Spray works on its square during its own turn, starting in the tick that makes it. If each actor looks for spray
  instead, it is hit a tick late.
edits:
  - file: Canister.java
    find: 'game().poison(cell());'
    replace: ''
  - file: MazeGame.java
    find: 'Piece piece = pieces.get(i);'
    replace: |-
      Piece piece = pieces.get(i);
                  if (piece.inPlay() && livingAt(piece.cell()).anyMatch(other -> other.getSprite() == playmark.bugblast.SpriteId.SPRAY)) {
                      piece.poison();
                  }
