/** Takes one submission through the stages: build, replay and test in workers, then judge and score here. */
package playmark.grader.grading;
