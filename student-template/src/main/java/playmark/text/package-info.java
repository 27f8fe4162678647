/** Reads text as people save and type it. It is not for students' code. */
package playmark.text;
