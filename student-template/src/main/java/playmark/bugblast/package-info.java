/** What is provided for Bug Blast: its sprites, sounds and dice, the level loader, and a game to use in your tests. */
package playmark.bugblast;
