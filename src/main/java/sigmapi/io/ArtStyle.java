package sigmapi.io;

import java.util.List;
import java.util.regex.Pattern;

/**
 * The characters that a file of typed art uses, as its first lines show.
 *
 * @param ink the characters for 1
 * @param paper those for -1
 */
record ArtStyle(String ink, String paper) {
    private static final String INK = "#*Xx@+█■●";
    private static final String PAPER = ".-_·□░○";

    /** Ink among dots, but paper among crosses. */
    private static final String RINGS = "Oo0";

    private static final ArtStyle ANY = new ArtStyle(INK + "Oo", PAPER);
    private static final ArtStyle DIGITS = new ArtStyle("1", "0");
    private static final Pattern SPACING = Pattern.compile("[\\s\u00A0\uFEFF,;|\"]+");
    private static final Pattern NUMBERS = Pattern.compile("(?i)[-+\\d.e?]*\\d[-+\\d.e?]*|(true|false)+");

    /** Whether more of these lines are rows of a grid than a table's few rules and banners would explain. */
    static boolean isArt(List<String> lines) {
        long tableRows = lines.stream()
                .map(line -> line.replaceFirst("(#|//).*", ""))
                .map(ANY::cells)
                .filter(cells -> cells.length() > 2 && NUMBERS.matcher(cells).matches())
                .count();
        List<String> rows = ANY.rows(lines);
        boolean twoKinds = String.join("", rows).chars().distinct().count() > 1;
        return rows.size() > 1 && (tableRows == 0 || (twoKinds && rows.size() >= 2 * tableRows));
    }

    static ArtStyle of(List<String> lines) {
        String seen = String.join("", ANY.rows(lines));
        if (DIGITS.rows(lines).size() > ANY.rows(lines).size()) {
            return DIGITS;
        }
        boolean crosses = seen.chars().anyMatch(c -> INK.indexOf(c) >= 0);
        boolean dots = seen.chars().anyMatch(c -> PAPER.indexOf(c) >= 0);
        return crosses && !dots ? new ArtStyle(INK, PAPER + RINGS) : ANY;
    }

    /** A line without what separates its cells. */
    String cells(String line) {
        return SPACING.matcher(equals(DIGITS) ? line.replace("-1", "0") : line).replaceAll("");
    }

    /** One character is a name, as in X. */
    boolean isRow(String cells) {
        return cells.length() > 1 && strangers(cells) == 0;
    }

    long strangers(String cells) {
        return cells.chars().filter(c -> !knows(c)).count();
    }

    boolean knows(int character) {
        return character == '?' || ink.indexOf(character) >= 0 || paper.indexOf(character) >= 0;
    }

    float value(char character) {
        if (character == '?') {
            return Spelling.UNKNOWN;
        }
        return ink.indexOf(character) >= 0 ? 1 : 0;
    }

    private List<String> rows(List<String> lines) {
        return lines.stream().map(this::cells).filter(this::isRow).toList();
    }
}
