package playmark.grader.sandbox.faults;

import java.io.Serializable;
import playmark.grader.base.profile.CodeLine;

/**
 * A fault in a copy of one method.
 *
 * @param file the name of its source file
 * @param change what is different, as the start of a sentence, such as "With {@code <} for {@code <=}"
 * @param code the line as the student wrote it
 */
public record PlantedFault(CodeLine at, String file, String change, String code) implements Serializable {}
