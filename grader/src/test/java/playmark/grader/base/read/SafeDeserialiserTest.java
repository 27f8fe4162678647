package playmark.grader.base.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ObjectStreamException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.SerializationUtils;
import org.junit.jupiter.api.Test;

class SafeDeserialiserTest {
    @Test
    void plainDataComesBack() throws ObjectStreamException {
        var data = new HashMap<>(Map.of("a", List.of(1, 2), "b", new HashSet<>(Set.of(3L))));
        assertThat(SafeDeserialiser.read(SerializationUtils.serialize(data))).isEqualTo(data);
    }

    @Test
    void anArrayLongerThanItsMessageIsRefusedBeforeItIsMade() {
        byte[] bytes = SerializationUtils.serialize(new long[0]);
        ByteBuffer.wrap(bytes).putInt(bytes.length - Integer.BYTES, 60_000_000);
        assertThatThrownBy(() -> SafeDeserialiser.read(bytes)).hasMessageContaining("REJECTED");
    }

    @Test
    void aMessageCutShortIsDamageRatherThanTheEndOfItsSender() {
        byte[] bytes = SerializationUtils.serialize("some words");
        assertThatThrownBy(() -> SafeDeserialiser.read(Arrays.copyOf(bytes, bytes.length - 1)))
                .isInstanceOf(ObjectStreamException.class);
    }
}
