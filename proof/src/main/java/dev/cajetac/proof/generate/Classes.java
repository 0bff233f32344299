package dev.cajetac.proof.generate;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Some classes, of which a program gets only what it can reach by name. */
final class Classes {
  private static final Pattern WORD = Pattern.compile("\\w+");
  private static final Pattern TYPE =
      Pattern.compile("(?ms)^(public (?:class|interface|view) (\\w+)[^\n]*\n)(.*?)^}");
  private static final Pattern MEMBER =
      Pattern.compile("(?m)^ {4}[^ /}].*\n(?:(?: {5}.*\n)* {4}}\n)?");
  private static final Pattern METHOD = Pattern.compile("[^(]* ([a-z]\\w*)\\(");
  private final List<Part> parts = new ArrayList<>();

  /** A piece of a class, needed once the class and the given name are mentioned. */
  private record Part(String type, String name, String text, Set<String> words) {
    Part(String type, String name, String text) {
      this(type, name, text, wordsOf(text));
    }
  }

  Classes(String text) {
    for (Matcher type = TYPE.matcher(text); type.find(); ) {
      String name = type.group(2);
      parts.add(new Part(name, name, type.group(1)));
      for (Matcher member = MEMBER.matcher(type.group(3)); member.find(); ) {
        Matcher method = METHOD.matcher(member.group());
        parts.add(new Part(name, method.lookingAt() ? method.group(1) : name, member.group()));
      }
      parts.add(new Part(name, name, "}\n"));
    }
  }

  static Set<String> wordsOf(String text) {
    return new HashSet<>(WORD.matcher(text).results().map(MatchResult::group).toList());
  }

  String reachedFrom(String code) {
    Set<String> mentioned = wordsOf(code);
    boolean grew = true;
    while (grew) {
      grew = false;
      for (Part part : parts) {
        grew |= isNeeded(part, mentioned) && mentioned.addAll(part.words());
      }
    }
    StringBuilder reached = new StringBuilder();
    parts.stream().filter(part -> isNeeded(part, mentioned)).forEach(p -> reached.append(p.text()));
    return reached.toString();
  }

  private static boolean isNeeded(Part part, Set<String> mentioned) {
    return mentioned.contains(part.type()) && mentioned.contains(part.name());
  }
}
