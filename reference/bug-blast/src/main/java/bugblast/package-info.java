/**
 * The model solution of Bug Blast. Read {@link bugblast.Actor} first and {@link bugblast.StudentWorld} next: the world
 * owns the actors and runs the tick, and each actor knows only its own rules.
 */
package bugblast;
