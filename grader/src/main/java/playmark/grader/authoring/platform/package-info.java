/** Packages for autograding platforms, and a grade in each platform's own format. */
package playmark.grader.authoring.platform;
