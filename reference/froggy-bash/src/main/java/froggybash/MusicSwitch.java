package froggybash;

import playmark.arcade.ArcadeWorld;
import playmark.arcade.Button;
import playmark.froggybash.SoundId;

/** The M key and the speaker icon, which pause and resume the music. */
final class MusicSwitch {
    private static final double LEFT = 280;
    private static final double TOP = 8;
    private static final double RIGHT = 296;
    private static final double BOTTOM = 24;
    private static final Box SPEAKER = new Box(LEFT, TOP, RIGHT, BOTTOM);

    private MusicSwitch() {}

    /** Switches the music over if this tick's input asks for that. */
    static void obey(ArcadeWorld world) {
        if (world.wasPressed(Button.M) || speakerWasClicked(world)) {
            if (world.isMusicPlaying()) {
                world.pauseMusic();
            } else {
                world.playMusic(SoundId.THEME);
            }
        }
    }

    private static boolean speakerWasClicked(ArcadeWorld world) {
        return world.getClick()
                .filter(click -> SPEAKER.contains(click.x(), click.y()))
                .isPresent();
    }
}
