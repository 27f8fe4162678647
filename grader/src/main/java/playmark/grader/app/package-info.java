/** The last area: the entry points, which are the command line, the play page's server and the IDE's checks. */
package playmark.grader.app;
