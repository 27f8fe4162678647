/** Makes a class of submissions, and times Playmark on it beside the usual ways of grading. */
package playmark.benchmark;
