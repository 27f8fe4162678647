title: Spray harms only when it is new
rule: spray.player
hint: >-
  Spray is dangerous on each of its three turns, not just the first. Whatever walks into it later must be harmed too.
edits:
  - file: BugSpray.java
    find: 'private static final int LIFETIME = 3;'
    replace: |-
      private static final int LIFETIME = 3;

          private boolean spent;
  - file: BugSpray.java
    find: 'protected void act() {'
    replace: |-
      protected void act() {
              if (spent) {
                  return;
              }
              spent = true;
