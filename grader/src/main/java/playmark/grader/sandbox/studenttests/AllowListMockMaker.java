package playmark.grader.sandbox.studenttests;

import java.util.Random;
import java.util.stream.Stream;
import org.mockito.internal.creation.bytebuddy.ByteBuddyMockMaker;
import org.mockito.internal.creation.settings.CreationSettings;
import org.mockito.invocation.MockHandler;
import org.mockito.mock.MockCreationSettings;
import playmark.grader.sandbox.rewrite.AllowList;
import playmark.grader.sandbox.rewrite.runtime.WorkMeter;

/** Makes subclass mocks, of allowed types only: a mock can run the constructor and the methods of what it mocks. */
public final class AllowListMockMaker extends ByteBuddyMockMaker {
    @Override
    public <T> T createMock(MockCreationSettings<T> settings, MockHandler<T> handler) {
        Stream.concat(Stream.of(settings.getTypeToMock()), settings.getExtraInterfaces().stream())
                .filter(type -> !AllowList.mayMock(type))
                .forEach(type -> WorkMeter.refuse(
                        "a mock of " + type.getSimpleName(), "Mock your own classes and the skeleton's instead."));
        boolean isRandom = Random.class.isAssignableFrom(settings.getTypeToMock());
        return super.createMock(isRandom ? withoutAnnotations((CreationSettings<T>) settings) : settings, handler);
    }

    /** On JDK 17, {@code Random} carries an annotation that is private to the JDK, which a subclass cannot copy. */
    private static <T> MockCreationSettings<T> withoutAnnotations(CreationSettings<T> settings) {
        return new CreationSettings<>(settings) {
            private static final long serialVersionUID = 1L;

            @Override
            public boolean isStripAnnotations() {
                return true;
            }
        };
    }
}
