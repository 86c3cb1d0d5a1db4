package sigmapi.io;

import java.nio.charset.StandardCharsets;

/** The sections of a model file. A reader may skip an unknown one only if its tag starts in lower case. */
enum Tag {
    NETWORK("NETW"),
    PATTERNS("PATS"),
    PROVENANCE("PROV"),
    COMPLETE_SETS("SIZE"),
    LISTED_SETS("SETS"),
    DILATION("DILA"),
    LEFT_OUT("drop"),
    APPEARANCE("look"),
    CHECKPOINT("ckpt"),
    LABELS("name"),
    CODES("code"),
    BASIS("BASE"),
    WEIGHTS("WGTS"),
    SUMS("SUMS");

    static final int BYTES = 4;

    private final String letters;

    Tag(String letters) {
        this.letters = letters;
    }

    byte[] bytes() {
        return letters.getBytes(StandardCharsets.US_ASCII);
    }

    @Override
    public String toString() {
        return letters;
    }
}
