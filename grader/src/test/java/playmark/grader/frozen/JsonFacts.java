package playmark.grader.frozen;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** Compares JSON as a script that reads it would: a new key is harmless. */
final class JsonFacts {
    private JsonFacts() {}

    /** Asserts that each released value is still in its place. Those of the free keys need only keep their type. */
    static void assertKept(String released, String now, Set<String> free) throws IOException {
        assertThat(facts(now, free)).containsAllEntriesOf(facts(released, free));
    }

    private static Map<String, String> facts(String text, Set<String> free) throws IOException {
        Map<String, String> facts = new LinkedHashMap<>();
        try (JsonParser json = new ObjectMapper().createParser(text)) {
            while (json.nextToken() != null) {
                String place = json.getParsingContext().pathAsPointer().toString();
                if (json.currentToken().isScalarValue()) {
                    boolean isFree = free.contains(place.substring(place.lastIndexOf('/') + 1));
                    facts.put(place, json.currentToken() + (isFree ? "" : " " + json.getText()));
                } else if (json.currentToken().isStructStart()) {
                    facts.put(place, json.getText());
                }
            }
        }
        return facts;
    }
}
