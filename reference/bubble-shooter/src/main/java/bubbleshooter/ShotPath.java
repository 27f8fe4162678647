package bubbleshooter;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import playmark.arcade.Point;
import playmark.bubbleshooter.Field;

/** The whole way that a shot's centre goes: from the cannon, by any walls, to its first bubble or the ceiling. */
public record ShotPath(List<Leg> legs) {
    /** Works out the path of a shot that is fired at this angle, with bubbles in these cells. */
    public static ShotPath trace(double angle, Collection<Cell> occupied) {
        List<Leg> legs = new ArrayList<>();
        Leg leg = Leg.from(Field.LAUNCH, Math.cos(Math.toRadians(angle)), Math.sin(Math.toRadians(angle)));
        while (leg.distanceToWall() < distanceToStop(leg, occupied)) {
            Leg toWall = leg.cutTo(leg.distanceToWall());
            legs.add(toWall);
            leg = toWall.reflected();
        }
        legs.add(leg.cutTo(distanceToStop(leg, occupied)));
        return new ShotPath(List.copyOf(legs));
    }

    private static double distanceToStop(Leg leg, Collection<Cell> occupied) {
        double nearest = leg.distanceToCeiling();
        for (Cell cell : occupied) {
            nearest = Math.min(nearest, leg.distanceToBubble(cell.centre()));
        }
        return nearest;
    }

    public double length() {
        return legs.stream().mapToDouble(Leg::length).sum();
    }

    /** Returns where the shot is once it has gone this far, which must be no more than the path's length. */
    public Point pointAt(double distance) {
        double left = distance;
        for (Leg leg : legs.subList(0, legs.size() - 1)) {
            if (left < leg.length()) {
                return leg.pointAt(left);
            }
            left -= leg.length();
        }
        return lastLeg().pointAt(left);
    }

    public Point end() {
        return lastLeg().pointAt(lastLeg().length());
    }

    private Leg lastLeg() {
        return legs.get(legs.size() - 1);
    }
}
