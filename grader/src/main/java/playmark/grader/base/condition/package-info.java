/** Statements about one tick, and how they are decided. A worker uses them to end a wait, and the judge to score. */
package playmark.grader.base.condition;
