package dev.cajetac.proof.generate;

import dev.cajetac.proof.model.Resources;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A family of holders of cells, from which each program draws its own classes. In a file, {@code ==
 * TYPE} opens one. Lines that start with {@code make}, {@code use}, {@code change} or {@code read}
 * give the patterns of its {@link Kind}, as {@link Script}s, and its classes follow. {@code let
 * NAME = TEXT} defines {@code @NAME}; {@code let NAME = sequence TYPE} or {@code table TYPE}
 * defines a {@link Container}. All of it may have {@link Choices}. With no slip among those, the
 * classes must be right for every caller, since a program need not run all their lines.
 */
record Design(String type, List<String> entries, String classes) {
  private static final Pattern REFERENCE = Pattern.compile("@([a-z]+)\\b");

  /** A new cell: {@code @fresh} is written in place, and {@code @cell} may be of a subclass. */
  private static final Map<String, String> COMMON =
      Map.of("fresh", "heap Cell(%n)", "cell", "heap <:Cell|Cell|Cell|Heavy:>(%n)");

  private static final Map<Feature, List<Design>> READ = new ConcurrentHashMap<>();

  static List<Design> of(Feature feature) {
    if (feature == Feature.BASICS || feature == Feature.LARGE) {
      return List.of();
    }
    return READ.computeIfAbsent(
        feature, it -> allIn(Resources.text("generate/designs/" + it.label() + ".design")));
  }

  private static List<Design> allIn(String file) {
    List<Design> designs = new ArrayList<>();
    for (String text : file.replaceAll("(?m)^//.*\n", "").split("(?m)^== ", -1)) {
      if (!text.isBlank()) {
        int classes = text.indexOf("\npublic ");
        List<String> head = List.of(text.substring(0, classes).replaceAll("\n +", " ").split("\n"));
        designs.add(
            new Design(head.getFirst(), head.subList(1, head.size()), text.substring(classes)));
      }
    }
    return designs;
  }

  /** Adds this program's classes to the draft. */
  Kind draw(Draft draft) {
    Map<String, String> texts = new HashMap<>(COMMON);
    List<Container> containers = new ArrayList<>();
    for (String definition : entries("let")) {
      List<String> sides = List.of(definition.split(" = ", 2));
      Container container = Container.draw(draft, sides.getFirst(), sides.getLast());
      if (container != null) {
        containers.add(container);
      } else {
        texts.put(sides.getFirst(), substitute(sides.getLast(), texts));
      }
    }
    String code = substitute(classes, texts);
    for (Container container : containers) {
      code = container.expand(code);
    }
    draft.designed.append(Layout.indented(Choices.make(code, draft)));
    return new Kind(
        type.replaceAll("\\W.*", "") + (type.endsWith("]") ? "s" : ""),
        type,
        patterns("make", texts),
        patterns("use", texts),
        patterns("change", texts),
        patterns("read", texts));
  }

  private List<String> patterns(String word, Map<String, String> texts) {
    return entries(word).stream().map(pattern -> substitute(pattern, texts)).toList();
  }

  private List<String> entries(String word) {
    return entries.stream()
        .filter(entry -> entry.startsWith(word + " "))
        .map(entry -> entry.substring(word.length() + 1))
        .toList();
  }

  private static String substitute(String text, Map<String, String> texts) {
    return REFERENCE
        .matcher(text)
        .replaceAll(it -> Matcher.quoteReplacement(texts.getOrDefault(it.group(1), it.group())));
  }
}
