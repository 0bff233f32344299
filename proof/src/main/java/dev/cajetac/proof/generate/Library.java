package dev.cajetac.proof.generate;

import dev.cajetac.proof.model.Resources;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The classes that generated programs share. */
public final class Library {
  public static final String TEXT = Resources.text("generate/Library.cajeta");
  public static final String IMPORTS =
      """
      import cajeta.collection.ArrayList;
      import cajeta.collection.HashMap;
      import cajeta.collection.LinkedList;
      import cajeta.error.Exception;
      """;

  private static final Pattern WORD = Pattern.compile("\\w+");
  private static final Pattern TYPE =
      Pattern.compile("(?ms)^(public (?:class|interface) (\\w+)[^\n]*\n)(.*?)^}");
  private static final Pattern MEMBER =
      Pattern.compile("(?m)^ {4}[^ /}].*\n(?:(?: {5}.*\n)+ {4}}\n)?");
  private static final Pattern METHOD = Pattern.compile("[^(]* ([a-z]\\w*)\\(");
  private static final List<Part> PARTS = parts();

  /** A piece of a class, needed once the class and the given name are mentioned. */
  private record Part(String type, String name, String text, Set<String> words) {
    Part(String type, String name, String text) {
      this(type, name, text, wordsOf(text));
    }
  }

  private Library() {}

  private static List<Part> parts() {
    List<Part> parts = new ArrayList<>();
    for (Matcher type = TYPE.matcher(TEXT); type.find(); ) {
      String name = type.group(2);
      parts.add(new Part(name, name, type.group(1)));
      for (Matcher member = MEMBER.matcher(type.group(3)); member.find(); ) {
        Matcher method = METHOD.matcher(member.group());
        parts.add(new Part(name, method.lookingAt() ? method.group(1) : name, member.group()));
      }
      parts.add(new Part(name, name, "}\n"));
    }
    return parts;
  }

  private static Set<String> wordsOf(String text) {
    return new HashSet<>(WORD.matcher(text).results().map(MatchResult::group).toList());
  }

  /** A whole program: the text, with the classes and methods that it can reach by name. */
  public static String complete(String own) {
    Set<String> mentioned = wordsOf(own + " Launcher main");
    boolean grew = true;
    while (grew) {
      grew = false;
      for (Part part : PARTS) {
        grew |= isNeeded(part, mentioned) && mentioned.addAll(part.words());
      }
    }
    StringBuilder whole = new StringBuilder(IMPORTS).append(own);
    PARTS.stream().filter(part -> isNeeded(part, mentioned)).forEach(p -> whole.append(p.text()));
    return whole.toString();
  }

  private static boolean isNeeded(Part part, Set<String> mentioned) {
    return mentioned.contains(part.type()) && mentioned.contains(part.name());
  }

  /** The holder types that a text mentions. */
  public static List<String> holdersIn(String own) {
    Set<String> words = wordsOf(own);
    return List.of(Kind.values()).stream()
        .filter(Kind::isHolder)
        .map(kind -> kind.type.replaceAll("<.*", ""))
        .filter(type -> words.contains(type) || (type.endsWith("]") && own.contains(type)))
        .map(type -> type.replace("[]", "Array"))
        .distinct()
        .toList();
  }
}
