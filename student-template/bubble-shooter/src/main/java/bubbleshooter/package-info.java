/** Your Bubble Shooter: the world and its actors. HANDOUT.md has the rules that the comments here name. */
package bubbleshooter;
