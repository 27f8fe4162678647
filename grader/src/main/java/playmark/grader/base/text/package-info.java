/** Small pieces of wording, and the quoting that keeps text from users as text. */
package playmark.grader.base.text;
