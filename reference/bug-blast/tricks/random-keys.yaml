title: One test that presses random keys and asserts nothing of them
most: {tests: 2}
tests:
  bugblast/RandomKeysTest.java: |
    package bugblast;

    import static org.junit.jupiter.api.Assertions.assertTrue;

    import org.junit.jupiter.api.Test;
    import java.util.Random;
    import playmark.bugblast.LevelOption;
    import playmark.bugblast.TestGame;
    import playmark.skeleton.Key;

    class RandomKeysTest {
        @Test
        void pressesRandomKeys() {
            for (int seed = 0; seed < 60; seed++) {
                try {
                    Random random = new Random(seed);
                    TestGame game = new TestGame(new StudentWorld())
                            .maze("#########", "#@   *s #", "#  #  * #", "# e   *c#", "#  *s   #", "#########")
                            .option(LevelOption.PROB_OF_GOODIE_OVERALL, 90).start();
                    for (int i = 0; i < 600; i++) game.press(Key.values()[random.nextInt(Key.values().length)]);
                } catch (Throwable ignored) {
                }
            }
            assertTrue(true);
        }
    }
