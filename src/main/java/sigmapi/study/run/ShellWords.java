package sigmapi.study.run;

import java.util.List;
import java.util.stream.Collectors;

/** Quotes words so that a POSIX shell takes each as it stands. */
public final class ShellWords {
    private ShellWords() {}

    public static String join(List<String> words) {
        return words.stream().map(ShellWords::quote).collect(Collectors.joining(" "));
    }

    public static String quote(String word) {
        return word.matches("[\\w./:,+-][\\w./:,=+-]*") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
