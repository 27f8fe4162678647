package playmark.grader.sandbox.rewrite.runtime;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a static method that student code calls in place of the JDK's method of the same name and parameters. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface ReplacesJdkMethod {
    /** The types that declare the JDK's method. */
    Class<?>[] value();

    /** Whether that is an instance method, whose receiver is the first parameter here. */
    boolean instance() default false;
}
