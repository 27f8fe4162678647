package playmark.bugblast;

/** The twelve options of a level. Read one with {@link Level#getOptionValue}. */
public enum LevelOption {
    /** {@code probOfGoodieOverall}: the chance in 100 that a killed Zumi leaves a goodie. */
    PROB_OF_GOODIE_OVERALL("probOfGoodieOverall", 0),
    /** {@code probOfExtraLifeGoodie}: the chance in 100 that a goodie is an extra life. */
    PROB_OF_EXTRA_LIFE_GOODIE("probOfExtraLifeGoodie", 30),
    /** {@code probOfWalkThruGoodie}: the chance in 100 that a goodie is walk-through. */
    PROB_OF_WALK_THRU_GOODIE("probOfWalkThruGoodie", 30),
    /** {@code probOfMoreSprayersGoodie}: the chance in 100 that a goodie is more sprayers. */
    PROB_OF_MORE_SPRAYERS_GOODIE("probOfMoreSprayersGoodie", 40),
    /** {@code ticksPerSimpleZumiMove}: a Simple Zumi acts once in this many turns. */
    TICKS_PER_SIMPLE_ZUMI_MOVE("ticksPerSimpleZumiMove", 10_000),
    /** {@code ticksPerComplexZumiMove}: a Complex Zumi acts once in this many turns. */
    TICKS_PER_COMPLEX_ZUMI_MOVE("ticksPerComplexZumiMove", 10_000),
    /** {@code goodieLifetimeInTicks}: how many turns a goodie takes. */
    GOODIE_LIFETIME_IN_TICKS("goodieLifetimeInTicks", 40),
    /** {@code levelBonus}: the bonus at the level's start. */
    LEVEL_BONUS("levelBonus", 1000),
    /** {@code walkThruLifetimeTicks}: what a walk-through goodie sets its timer to. */
    WALK_THRU_LIFETIME_TICKS("walkThruLifetimeTicks", 200),
    /** {@code boostedSprayerLifetimeTicks}: what a more-sprayers goodie sets its timer to. */
    BOOSTED_SPRAYER_LIFETIME_TICKS("boostedSprayerLifetimeTicks", 200),
    /** {@code maxBoostedSprayers}: the limit of living sprayers while more-sprayers is on. */
    MAX_BOOSTED_SPRAYERS("maxBoostedSprayers", 4),
    /** {@code complexZumiSearchDistance}: how far a Complex Zumi smells, across and up or down. */
    COMPLEX_ZUMI_SEARCH_DISTANCE("complexZumiSearchDistance", 5);

    final String nameInFile;

    /** The value in a test's or a scenario's maze. These keep Zumi still and drop no goodie until one asks for it. */
    final int quietValue;

    LevelOption(String nameInFile, int quietValue) {
        this.nameInFile = nameInFile;
        this.quietValue = quietValue;
    }
}
