title: Spray does not set off other sprayers
rule: spray.chain
hint: Canister does not override poison.
edits:
  - file: Canister.java
    find: |2-
          @Override
          void poison() {
              fuse.cut();
          }

          private void sprayArm
    replace: '    private void sprayArm'
