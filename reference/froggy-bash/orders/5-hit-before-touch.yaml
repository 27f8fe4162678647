title: A frog looks for the stream before the player, and is harmless once it is hit
edits:
  - {file: Frog.java, find: "getWorld().hitPlayerTouchedBy(this);", replace: ""}
  - file: Frog.java
    find: 'burst();'
    replace: |-
      burst();
              } else {
                  getWorld().hitPlayerTouchedBy(this);
