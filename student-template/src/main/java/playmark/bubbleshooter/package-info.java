/** What is provided for Bubble Shooter: its measurements, sprites, sounds, dice, board loader and animations. */
package playmark.bubbleshooter;
