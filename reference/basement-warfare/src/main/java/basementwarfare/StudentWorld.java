package basementwarfare;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import playmark.arcade.ArcadeWorld;
import playmark.arcade.Outcome;
import playmark.arcade.Point;
import playmark.basementwarfare.Arena;
import playmark.basementwarfare.Options;
import playmark.basementwarfare.SoundId;
import playmark.basementwarfare.Tile;
import playmark.skeleton.BadLevelException;
import playmark.skeleton.GameStatus;

/** Holds the actors, runs each tick, and answers the actors' questions about one another. */
public class StudentWorld extends ArcadeWorld {
    private final List<Obstacle> obstacles = new ArrayList<>();
    private final List<Player> players = new ArrayList<>();
    private final List<Bullet> bullets = new ArrayList<>();
    private final List<Drop> drops = new ArrayList<>();
    private final List<Mouse> mice = new ArrayList<>();
    private Referee referee;

    @Override
    public GameStatus init() {
        try {
            Optional<Arena> arena = Arena.load(this);
            if (arena.isEmpty()) {
                return GameStatus.NO_FIRST_LEVEL;
            }
            build(arena.get());
            admitPlayers(arena.get(), Options.of(this));
        } catch (BadLevelException bad) {
            return GameStatus.LEVEL_ERROR;
        }
        display();
        return GameStatus.CONTINUE_GAME;
    }

    private void build(Arena arena) {
        for (int row = 0; row < Arena.ROWS; row++) {
            for (int column = 0; column < Arena.COLUMNS; column++) {
                place(arena.getContentsOf(row, column), Arena.centreOf(row, column));
            }
        }
    }

    private void place(Tile tile, Point centre) {
        switch (tile) {
            case WALL -> obstacles.add(new Wall(this, centre));
            case CRATE -> obstacles.add(new Crate(this, centre));
            case MOUSE -> mice.add(new Mouse(this, centre));
            default -> {}
        }
    }

    private void admitPlayers(Arena arena, Options options) {
        Player one = new Player(this, Side.ONE, arena.getStartOf(1), new Gun(options.bullets()));
        Player two = new Player(this, Side.TWO, arena.getStartOf(2), new Gun(options.bullets()));
        players.addAll(List.of(one, two));
        referee = new Referee(this, options, one, two);
    }

    @Override
    public GameStatus move() {
        referee.countDown();
        giveTurns();
        removeDead();
        Optional<Outcome> outcome = referee.judge();
        display();
        return outcome.map(this::endGame).orElse(GameStatus.CONTINUE_GAME);
    }

    /** Actors only add to a later list than their own, so no list grows while it is looped over. */
    private void giveTurns() {
        obstacles.forEach(Actor::doSomething);
        players.forEach(Actor::doSomething);
        bullets.forEach(Actor::doSomething);
        drops.forEach(Actor::doSomething);
        mice.forEach(Actor::doSomething);
    }

    private void removeDead() {
        for (Actor actor : allActors()) {
            if (!actor.isAlive()) {
                actor.removeFromScreen();
                // It is in one of these lists, and removing it from the others does nothing.
                obstacles.remove(actor);
                bullets.remove(actor);
                drops.remove(actor);
                mice.remove(actor);
            }
        }
    }

    @Override
    public void cleanUp() {
        allActors().forEach(Actor::removeFromScreen);
    }

    /** Returns a new list, so a loop over it is safe while the world's own lists change. */
    private List<Actor> allActors() {
        List<Actor> all = new ArrayList<>(obstacles);
        all.addAll(players);
        all.addAll(bullets);
        all.addAll(drops);
        all.addAll(mice);
        return all;
    }

    private void display() {
        players.forEach(Player::display);
        referee.display();
    }

    public void addBullet(Bullet bullet) {
        bullets.add(bullet);
    }

    public void addDrop(Drop drop) {
        drops.add(drop);
    }

    /** Returns whether a step would take an actor into a wall or a crate. */
    public boolean isBlocked(Actor walker, int dx, int dy) {
        return obstacles.stream().anyMatch(obstacle -> walker.wouldOverlap(obstacle, dx, dy));
    }

    /** Hits every wall, crate and opponent that a bullet overlaps, and returns whether there was any. */
    public boolean strike(Bullet bullet, Player shooter) {
        List<Actor> targets = new ArrayList<>(obstacles);
        targets.addAll(players);
        targets.remove(shooter);
        targets.removeIf(target -> !bullet.overlaps(target));
        targets.forEach(target -> target.takeHit(shooter.getDamage()));
        return !targets.isEmpty();
    }

    /** Hits every player that an actor overlaps. */
    public void hitPlayersUnder(Actor biter, int damage) {
        players.stream().filter(biter::overlaps).forEach(player -> player.takeHit(damage));
    }

    /** Returns the player who gets a drop now, if either does. Player 1 is asked first. */
    public Optional<Player> collectorOf(Drop drop) {
        return players.stream()
                .filter(player -> !player.isDefeated() && drop.overlaps(player))
                .findFirst();
    }

    public boolean hasBulletsInFlight() {
        return !bullets.isEmpty();
    }

    public boolean isOvertime() {
        return referee.isOvertime();
    }

    /** Tells everyone that overtime has begun. */
    public void announceOvertime() {
        playSound(SoundId.OVERTIME);
        allActors().forEach(Actor::onOvertime);
        removeDead();
    }
}
