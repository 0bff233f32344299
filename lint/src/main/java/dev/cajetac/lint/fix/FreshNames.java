package dev.cajetac.lint.fix;

import dev.cajetac.frontend.parser.Parser;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Names new variables so that they clash neither with the code nor with those of other fixes. */
public final class FreshNames {
  private record Given(String name, Span scope) {}

  private final List<Given> given = new ArrayList<>();
  private final Map<String, Boolean> usable = new HashMap<>();

  /** A name after the last word of a type's: {@code response} for {@code HttpResponse}. */
  public String forType(String simpleName, Span method, Span scope) {
    int start = simpleName.length() - 1;
    while (start > 0
        && !(Character.isUpperCase(simpleName.charAt(start))
            && Character.isLowerCase(simpleName.charAt(start - 1)))) {
      start--;
    }
    return like(simpleName.substring(start).toLowerCase(Locale.ROOT), method, scope);
  }

  public String like(String word, Span method, Span scope) {
    String stem = isIdentifier(word) ? word : "owner";
    String name = stem;
    for (int suffix = 2; mentions(method, name) || isGiven(name, scope); suffix++) {
      name = stem + suffix;
    }
    given.add(new Given(name, scope));
    return name;
  }

  /** Whether the text has the name as a word of its own, and not as a member's. */
  static boolean mentions(Span code, String name) {
    String text = code.text();
    for (int at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + 1)) {
      int end = at + name.length();
      char previous = at == 0 ? ' ' : text.charAt(at - 1);
      if (previous != '.'
          && !Character.isJavaIdentifierPart(previous)
          && (end == text.length() || !Character.isJavaIdentifierPart(text.charAt(end)))) {
        return true;
      }
    }
    return false;
  }

  private boolean isGiven(String name, Span scope) {
    for (Given other : given) {
      if (other.name().equals(name)
          && (other.scope().contains(scope) || scope.contains(other.scope()))) {
        return true;
      }
    }
    return false;
  }

  // The parser knows the keywords.
  private boolean isIdentifier(String word) {
    Boolean known = usable.get(word);
    if (known == null) {
      String text = "class C { void m() { C " + word + " = null; " + word + ".m(); } }";
      known =
          Parser.parse(new SourceFile("name", text, SourceFile.Origin.STDLIB))
              .diagnostics()
              .isEmpty();
      usable.put(word, known);
    }
    return known;
  }
}
