title: Spray harms only when it is new
rule: spray.player
hint: The mist poisons its square on its first turn only.
edits:
  - file: Canister.java
    find: 'new Countdown(LIFETIME);'
    replace: |-
      new Countdown(LIFETIME);
              private boolean spent;
  - file: Canister.java
    find: '            game().poison(cell());'
    replace: |2-
                  if (!spent) {
                      game().poison(cell());
                      spent = true;
                  }
