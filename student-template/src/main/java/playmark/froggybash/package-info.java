/** What Froggy Bash provides: its sprites, music, gauge, dice and starting frogs. */
package playmark.froggybash;
