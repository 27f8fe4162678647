/** What ran while a solution played the scenarios, as data. */
package playmark.grader.base.profile;
