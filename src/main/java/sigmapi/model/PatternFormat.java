package sigmapi.model;

/** The kinds of pattern file, which docs/patterns.md defines. Models hold the ordinal, so new kinds go at the end. */
public enum PatternFormat {
    /** A pattern a line. Written as {@code 1 -1 1}. */
    TABLE,
    /** A table that is written as {@code 1,-1,1}. */
    CSV,
    /** Typed grids between blank lines. */
    ART,
    NPY,
    IDX,
    /** Unifont's glyphs. */
    HEX,
    PNG,
    JPEG,
    PBM;

    /** Whether a file holds one pattern, in which dark is 1. */
    public boolean isImage() {
        return this == PNG || this == JPEG || this == PBM;
    }
}
