/** An assignment as its instructor wrote it: the rubric, the handout's rules and the suite of scenarios. */
package playmark.grader.assignment;
