package playmark.engine;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import playmark.skeleton.GameWorld;
import playmark.skeleton.ScreenObject;
import playmark.stage.Figure;
import playmark.stage.Stage;

/** Reaches the state behind a world or an object. An accessor would offer students a way round the skeleton. */
public final class Backstage {
    private static final VarHandle STAGE = field(GameWorld.class, "stage", Stage.class);
    private static final VarHandle FIGURE = field(ScreenObject.class, "figure", Figure.class);

    private Backstage() {}

    public static Stage stageOf(GameWorld world) {
        return (Stage) STAGE.get(world);
    }

    public static Figure figureOf(ScreenObject object) {
        return (Figure) FIGURE.get(object);
    }

    private static VarHandle field(Class<?> owner, String name, Class<?> type) {
        try {
            return MethodHandles.privateLookupIn(owner, MethodHandles.lookup()).findVarHandle(owner, name, type);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(owner.getSimpleName() + " has no " + name, e);
        }
    }
}
