package dev.cajetac.frontend.parser;

/** Gives the same String for each use of a name in one file, which keeps its tree small. */
final class Words {
  private static final int SIZE = 256;

  // A clash only costs a second copy.
  private final String[] recent = new String[SIZE];

  String of(Lexeme word) {
    String text = word.file.text();
    int length = word.end - word.start;
    int slot =
        (length == 0 ? 0 : (text.charAt(word.start) * 31 + text.charAt(word.end - 1)) * 7 + length)
            % SIZE;
    String known = recent[slot];
    if (known == null || !word.is(known)) {
      known = word.getText();
      recent[slot] = known;
    }
    return known;
  }
}
