package playmark.grader.base.result;

/**
 * What earns the whole of the tests part.
 *
 * @param faults how many faults are planted, or 0 if the tests are scored by their branch coverage
 * @param share the share of the faults to catch, or of the branches to cover: above 0, and at most 1
 */
public record TestsGoal(int faults, double share) {
    public TestsGoal {
        if (!(share > 0 && share <= 1)) {
            throw new IllegalArgumentException(
                    "the share that earns everything is above 0 and at most 1, not " + share);
        }
    }

    public boolean plantsFaults() {
        return faults > 0;
    }
}
