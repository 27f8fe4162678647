/** Your Froggy Bash: the world and its actors. HANDOUT.md has the rules that the comments here name. */
package froggybash;
