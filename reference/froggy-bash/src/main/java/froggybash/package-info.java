/**
 * Froggy Bash's model solution, which is model-written. Start with {@link froggybash.StudentWorld#move()}, which reads
 * like the handout's "One tick".
 */
package froggybash;
