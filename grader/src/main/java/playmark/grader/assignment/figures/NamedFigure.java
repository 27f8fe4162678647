package playmark.grader.assignment.figures;

import java.math.BigDecimal;

/**
 * One number of the rules.
 *
 * @param constant the reference's constant that holds it, as {@code Class.NAME}
 * @param line its line in the assignment's file
 */
public record NamedFigure(String name, BigDecimal value, String constant, int line) {}
