/** Froggy Bash. Motion is kept as formulas of elapsed ticks, and the screen objects mirror those formulas. */
package henhouse;
