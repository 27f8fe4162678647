package playmark.grader.base.profile;

import java.io.Serializable;

/**
 * A line of one method.
 *
 * @param owner the binary name of its class
 * @param method its name, as the JVM has it
 */
public record CodeLine(String owner, String method, String descriptor, int line) implements Serializable {
    /** Names the method, among all of a solution's. */
    public String methodKey() {
        return owner.replace('.', '/') + "." + method + descriptor;
    }
}
