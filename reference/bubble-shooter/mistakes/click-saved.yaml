title: A click during a flight fires the next shot
rule: shot.ignored
hint: Forget a click that cannot fire on its own tick.
edits:
  - file: Cannon.java
    find: 'public Cannon('
    replace: |-
      private boolean clicked;
      public Cannon(
  - file: Cannon.java
    find: 'boolean clicked = getWorld()'
    replace: 'clicked |= getWorld()'
  - file: Cannon.java
    find: 'shot.launch('
    replace: |-
      clicked = false;
      shot.launch(
