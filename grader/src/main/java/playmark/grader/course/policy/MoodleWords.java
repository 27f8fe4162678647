package playmark.grader.course.policy;

import java.util.List;

/** Moodle's own words, in the languages that Playmark knows. */
public final class MoodleWords {
    /** A regular expression for what stands before a participant's number, and for a name under blind marking. */
    public static final String PARTICIPANT = "(?i:Participante?|Partecipante|Teilnehmer.?in|Deelnemer)";

    /** The headings of a worksheet's column of names. */
    public static final List<String> FULL_NAME =
            List.of("Full name", "Vollständiger Name", "Nom complet", "Nombre completo", "Nome completo");

    private MoodleWords() {}
}
