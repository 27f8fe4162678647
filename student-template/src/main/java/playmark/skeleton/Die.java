package playmark.skeleton;

import java.util.List;
import java.util.stream.IntStream;
import playmark.stage.Ids;
import playmark.stage.Roll;

/**
 * A named source of chance, thrown with {@link GameWorld#roll}. Each game provides its dice. Use them for everything
 * random: a scenario can script a die, and cannot script {@code Math.random()}.
 *
 * @param <T> the type of a face
 */
public final class Die<T> {
    private final String name;
    private final List<T> faces;
    private final List<String> faceNames;

    private Die(String name, List<T> faces, List<String> faceNames) {
        this.name = name;
        this.faces = faces;
        this.faceNames = faceNames;
    }

    /** Makes a die whose faces are an enum's constants, all equally likely. */
    public static <E extends Enum<E>> Die<E> of(String name, Class<E> type) {
        List<E> faces = List.of(type.getEnumConstants());
        return new Die<>(
                name, faces, faces.stream().map(face -> Ids.of(face.name())).toList());
    }

    /** Makes a die whose faces are the whole numbers from 0 to {@code bound - 1}, all equally likely. */
    public static Die<Integer> below(String name, int bound) {
        List<Integer> faces = IntStream.range(0, bound).boxed().toList();
        return new Die<>(name, faces, faces.stream().map(String::valueOf).toList());
    }

    /** Returns the name by which scenarios script this die. */
    public String name() {
        return name;
    }

    /** Returns the faces as scenarios spell them. */
    public List<String> faceNames() {
        return faceNames;
    }

    T face(Roll roll) {
        String scripted = roll.scripted();
        if (scripted == null) {
            return faces.get(Math.floorMod(roll.bits(), faces.size()));
        }
        int index = faceNames.indexOf(scripted);
        if (index < 0) {
            throw new IllegalArgumentException("the die " + name + " has no face " + scripted);
        }
        return faces.get(index);
    }

    @Override
    public String toString() {
        return name;
    }
}
