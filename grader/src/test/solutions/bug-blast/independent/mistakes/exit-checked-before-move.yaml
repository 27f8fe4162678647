title: The level finishes a tick late when the player walks onto the exit
rule: world.order
hint: >-
  The player stands on the exit for a tick before the level ends. The exit looks for the player on its own turn, which
  comes after the player's step.
edits:
  - file: Door.java
    find: "        if (isVisible() && touchesHero()) {\n            game().escape();\n        }"
    replace: '        // The player looks for the exit.'
  - file: MazeGame.java
    find: '    void escape() {'
    replace: "    boolean hasOpenDoor(Cell cell) {\n        return livingAt(cell).anyMatch(piece -> piece instanceof Door && piece.isVisible());\n    }\n\n    void escape() {"
  - file: Hero.java
    find: '        timers.replaceAll('
    replace: "        if (game().hasOpenDoor(cell())) {\n            game().escape();\n            return;\n        }\n        timers.replaceAll("
