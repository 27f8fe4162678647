title: The sprayer's own square gets no spray
rule: sprayer.reach
hint: The canister sprays only its four arms.
edits:
  - file: Canister.java
    find: |2-
                  game().add(new Mist(game(), cell()));
                  for (
    replace: '            for ('
