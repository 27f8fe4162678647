title: A static count of sprayers is never reset
rule: level.restart
hint: Canister counts its instances in a static field that falls only when one goes off.
edits:
  - file: Canister.java
    find: '    private static final int REACH = 2;'
    replace: |2-
          private static final int REACH = 2;

          private static int armed;
  - file: Canister.java
    find: 'at, Trait.ARMED);'
    replace: |-
      at, Trait.ARMED);
              armed++;
          }

          static int armed() {
              return armed;
  - file: Canister.java
    find: '            game().playSound(SoundId.SPRAY);'
    replace: |2-
                  armed--;
                  game().playSound(SoundId.SPRAY);
  - file: Hero.java
    find: 'game().count(Trait.ARMED)'
    replace: 'Canister.armed()'
