package dev.cajetac.proof.generate;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Writes a pattern of a {@link Design}, which may be several statements. Besides the holes of
 * {@link Kind}, it has {@code %l}, a key other than {@code %k}; {@code %c}, a condition; {@code
 * %t}, a count below 4; and any other {@code %word}, a new name. {@code ...;} is room for random
 * statements, which {@code ...(%word);} lets use that cell. Those of {@code ..;} never jump out.
 */
final class Script {
  private static final Pattern WORD = Pattern.compile("%([a-z]+)");

  private final Draft draft;
  private final Context context;
  private final Values values;
  private final Variable subject;
  private final Runnable filler;
  private final Map<String, String> words = new HashMap<>();
  private final Deque<String> lines = new ArrayDeque<>();

  /** The filler writes the random statements. */
  Script(Draft draft, Context context, Variable subject, Runnable filler) {
    this.draft = draft;
    this.context = context;
    this.values = new Values(draft, context);
    this.subject = subject;
    this.filler = filler;
  }

  void write(String pattern) {
    int key = draft.below(3);
    words.put("k", "" + key);
    words.put("l", "" + (key + 1 + draft.below(2)) % 3);
    String text = WORD.matcher(Choices.make(pattern, draft)).replaceAll(it -> word(it.group(1)));
    lines.addAll(Layout.lines(text));
    sequence();
  }

  private String word(String word) {
    return switch (word) {
      case "n" -> "" + draft.number();
      case "c" -> draft.condition();
      case "t" -> draft.count();
      default -> words.computeIfAbsent(word, draft::name);
    };
  }

  private void sequence() {
    while (!lines.isEmpty() && !lines.getFirst().startsWith("}")) {
      String line = lines.removeFirst();
      for (; line.endsWith("{"); line = lines.removeFirst()) {
        context.block(values.fill(line, subject), this::sequence);
      }
      if (line.startsWith("..")) {
        fill(line);
      } else {
        context.line(values.fill(line, subject));
      }
    }
  }

  private void fill(String room) {
    if (room.endsWith(");")) {
      String name = room.substring("...(".length(), room.length() - ");".length());
      context.declare(name, Kind.CELL, context.nextRank(), Variable.Role.PINNED);
    }
    if (room.equals("..;")) {
      context.withoutJumps(filler);
    } else {
      filler.run();
    }
  }
}
