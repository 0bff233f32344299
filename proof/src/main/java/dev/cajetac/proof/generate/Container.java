package dev.cajetac.proof.generate;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A field of a {@link Design} that holds many values, in one of several ways.
 * {@code @NAME.op(ARGUMENTS)} stands for an operation's code, in which {@code $} is the field,
 * {@code %T} the type of an element, and {@code %1} and {@code %2} are the arguments.
 */
record Container(String name, String element, Map<String, String> operations) {
  private static final Map<String, String> LIST =
      Map.of(
          "declare", "ArrayList<%T> %F;",
          "init", "$ = heap ArrayList<%T>();",
          "count", "$.count()",
          "get", "$.get(%1)",
          "lend", "$.add(%1);",
          "keep", "$.add(#%1);",
          "set", "$.set(%1, #%2);",
          "remove", "<:$.removeAt(%1);|%T removed #= $.removeAt(%1);:>",
          "clear", "<:$.clear();|$ = heap ArrayList<%T>();:>",
          "show", "for (%T shown : $) { Log.cell(shown); }");

  private static final Map<String, String> COUNTED_ARRAY =
      Map.of(
          "declare", "%T[] %F; int32 %FCount;",
          "init", "$ = heap %T[16];",
          "count", "$Count",
          "get", "$[%1]",
          "lend", "$[$Count] = %1; $Count++;",
          "keep", "$[$Count] #= %1; $Count++;",
          "set", "$[%1] #= %2;",
          "remove",
              "$Count--; <:$[%1] #= $[$Count];"
                  + "|for (int32 k = %1; k < $Count; k++) { $[k] #= $[<:k + 1|1 + k:>]; }:>"
                  + " $[$Count] = null;",
          "clear",
              "<:$ = heap %T[16]; $Count = 0;|while ($Count > 0) { $Count--; $[$Count] = null; }:>",
          "show", "for (int32 k = 0; k < $Count; k++) { Log.cell($[k]); }");

  private static final Map<String, String> MAP =
      Map.of(
          "declare", "HashMap<int32, %T> %F;",
          "init", "$ = heap HashMap<int32, %T>();",
          "get", "$.get(%1)",
          "lend", "$.put(%1, %2);",
          "keep", "$.put(%1, #%2);",
          "remove", "$.remove(%1);");

  private static final Map<String, String> SLOTS =
      Map.of(
          "declare", "%T[] %F;",
          "init", "$ = heap %T[8];",
          "get", "$[%1]",
          "lend", "$[%1] #= %2;",
          "keep", "$[%1] #= %2;",
          "remove", "$[%1] = null;");

  /** Null if the definition is of something else. */
  static @Nullable Container draw(Draft draft, String name, String definition) {
    String element = definition.substring(definition.indexOf(' ') + 1);
    if (definition.startsWith("sequence ")) {
      return new Container(name, element, draft.chance(60) ? LIST : COUNTED_ARRAY);
    }
    return definition.startsWith("table ")
        ? new Container(name, element, draft.chance(60) ? MAP : SLOTS)
        : null;
  }

  /** From the last use to the first, so that one in an argument is expanded before its user. */
  String expand(String code) {
    String prefix = "@" + name + ".";
    String rest = code;
    for (int start = rest.lastIndexOf(prefix); start >= 0; start = rest.lastIndexOf(prefix)) {
      int open = rest.indexOf('(', start);
      int close = closerOf(rest, open);
      List<String> arguments = List.of(rest.substring(open + 1, close).split(", ", -1));
      String operation = rest.substring(start + prefix.length(), open);
      String expansion =
          Objects.requireNonNull(operations.get(operation), operation)
              .replace("$", "this.%F")
              .replace("%F", name)
              .replace("%T", element)
              .replace("%1", arguments.getFirst())
              .replace("%2", arguments.getLast());
      rest = rest.substring(0, start) + expansion + rest.substring(close + 1);
    }
    return rest;
  }

  private static int closerOf(String text, int open) {
    int at = open;
    for (int depth = 1; depth > 0; ) {
      char next = text.charAt(++at);
      depth += next == '(' ? 1 : next == ')' ? -1 : 0;
    }
    return at;
  }
}
