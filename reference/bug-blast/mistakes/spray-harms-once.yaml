title: Spray harms only when it is new
rule: spray.player
hint: >-
  Spray is dangerous on each of its turns, not just the first. Whatever walks into it later must be harmed too.
edits:
  - file: BugSpray.java
    find: 'public BugSpray('
    replace: |-
      private boolean spent;

          public BugSpray(
  - file: BugSpray.java
    find: 'protected void act() {'
    replace: |-
      protected void act() {
              if (spent) {
                  return;
              }
              spent = true;
