package playmark.grader.sandbox.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.grader.sandbox.compile.SourceCompiler;

class FaultWordingTest {
    private static final SourceCompiler COMPILER = new SourceCompiler();

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            if (a <= b) g();            @ With < for <=, With the condition always false, Without the call to g
            if (a >= b) a = 0;          @ With > for >=, With the condition always false
            if (a<b) a = 0;             @ With a comparison off by one, With the condition always false
            if (a == 1 && b == 1) a = 0; @ With condition 1 of 2 always false, With condition 2 of 2 always false
            if (a == 1 || b == 1) a = 0; @ With the outcome of condition 1 of 2 fixed, With condition 2 of 2 always false
            a = -a + b % 2;             @ Without the minus sign, With - for +, With * for %
            a++;                        @ With the count going the other way
            """)
    void aFaultIsToldInTheTermsOfTheSource(String statement, String words) {
        var generator = new MutantGenerator(COMPILER.compileMain(
                        Map.of("A.java", "class A { void g() {} void f(int a, int b) { " + statement + " } }"))
                .classes());

        assertThat(generator.all().stream().map(mutant -> FaultWording.of(mutant, generator.read("A"), statement)))
                .containsExactlyInAnyOrder(words.split(", "));
    }
}
