package playmark.grader.base.result;

import java.util.Comparator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Shares out a whole number by weight, so that printed points add up exactly. */
public final class WeightedShares {
    private WeightedShares() {}

    /** Shares points out in whole hundredths. */
    public static double[] ofPoints(double points, double[] weights) {
        return LongStream.of(of(Math.round(points * 100), weights))
                .mapToDouble(hundredths -> hundredths / 100.0)
                .toArray();
    }

    /** Rounds each share down, and gives what is left to those that lost most by it. */
    public static long[] of(long total, double[] weights) {
        double sum = DoubleStream.of(weights).sum();
        double[] exact = DoubleStream.of(weights)
                .map(weight -> sum == 0 ? 0 : total * weight / sum)
                .toArray();
        long[] shares = DoubleStream.of(exact).mapToLong(share -> (long) share).toArray();
        IntStream.range(0, weights.length)
                .filter(i -> weights[i] > 0)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> shares[i] - exact[i]))
                .limit(Math.max(0, total - LongStream.of(shares).sum()))
                .toList()
                .forEach(i -> shares[i]++);
        return shares;
    }
}
