package dev.cajetac.proof.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The types of generated variables, each with the ways to use one. In a pattern, {@code $} is the
 * variable, {@code %n} a new number and {@code %k} a small key. {@code <KIND>} is a value that is
 * kept, lent or transferred; {@code <^KIND>} one that is kept and must be lent; {@code <?KIND>} one
 * that is only read; {@code <=KIND>} the source of a {@code #=}. {@code %e} is a new name. {@code a
 * ?? b} is {@code b} under the guard {@code a}. Alternatives are separated by {@code |}, and
 * repeated to weigh them. The kinds here are the library's; a {@link Design} adds others.
 */
final class Kind {
  /** In the order of their declaration. */
  static final List<Kind> SHARED = new ArrayList<>();

  static final Kind CELL =
      shared(
          "CELL",
          "Cell",
          "",
          "heap Cell(%n) | heap Cell(%n) | heap Cell(%n) | heap Heavy(%n) | Cells.make(%n)"
              + " | Cells.forward(%n) | <?CELL>.copy()",
          "Log.cell($); | Log.number($.v); | Log.number($.weight()); | $.v = $.v + 100;"
              + " | Log.cell($.bump());",
          "",
          "",
          "");
  static final Kind TEXT =
      shared(
          "TEXT",
          "String",
          "",
          "\"text \" + %n | <?CELL>.describe() | <?TEXT> + \"!\"",
          "System.stdout.println($); | System.stdout.println(\"got \" + $);",
          "",
          "",
          "");
  static final Kind ACTION =
      shared("ACTION", "() -> int32", "", "", "Log.number($()); | Log.twice($);", "", "", "");
  static final Kind HOLDER =
      shared(
          "HOLDER",
          "Holder",
          "CELL",
          "heap Holder(<CELL>) | heap Holder(<CELL>) | heap Holder(null)",
          "$.show(); | Log.cell($.get()); | Log.cell($.cell);",
          "$.set(<CELL>); | $.set(<CELL>); | $.cell #= <=CELL>; | $.with(<CELL>).show();"
              + " | $.offer(<CELL>); | $.renew(%n); | $.clear();",
          "$.cell != null ?? $.get() | $.cell != null ?? $.cell",
          "$.cell != null ?? $.take()");
  static final Kind BOX =
      shared(
          "BOX",
          "Box<Cell>",
          "CELL",
          "heap Box<Cell>(<CELL>)",
          "Log.cell($.open());",
          "$.put(<CELL>);",
          "$.open()",
          "$.exchange(<CELL>)");
  static final Kind GUARD =
      shared(
          "GUARD",
          "Guard",
          "CELL",
          "heap Guard(<^CELL>)",
          "Log.cell($.subject());",
          "$.watch(<^CELL>);",
          "$.subject()",
          "");
  static final Kind COUPLE =
      shared(
          "COUPLE",
          "Couple",
          "CELL",
          "heap Couple(<CELL>, <CELL>)",
          "Log.number($.sum());",
          "$.shift(<CELL>); | $.left #= <=CELL>; | $.swap();",
          "$.left | $.right | $.heavier()",
          "");
  static final Kind ARRAY =
      shared(
          "ARRAY",
          "Cell[]",
          "CELL",
          "heap Cell[3]",
          "for (Cell %e : $) { Log.cell(%e); } | for (int32 %e = 0; %e < 3; %e++) {"
              + " Log.cell($[%e]); }",
          "$[%k] #= <=CELL>; | $[%k] #= <=CELL>; | $[%k] #= <=CELL>; | $[%k] = null;",
          "$[%k] != null ?? $[%k]",
          "");
  static final Kind LIST =
      shared(
          "LIST",
          "ArrayList<Cell>",
          "CELL",
          "heap ArrayList<Cell>()",
          "for (Cell %e : $) { Log.cell(%e); }"
              + " | for (int32 %e = 0; %e < $.count(); %e++) { Log.cell($.get(%e)); }",
          "$.add(<CELL>); | $.add(<CELL>); | $.add(<CELL>); | $.insert(0, <CELL>);"
              + " | $.count() > 0 ?? $.set(0, <CELL>); | $.clear();",
          "$.count() > 0 ?? $.get(0) | $.count() > 0 ?? $.get($.count() - 1)",
          "$.count() > 0 ?? $.removeAt(0)");
  static final Kind LINKED =
      shared(
          "LINKED",
          "LinkedList<Cell>",
          "CELL",
          "heap LinkedList<Cell>()",
          "for (int32 %e = 0; %e < $.count(); %e++) { Log.cell($.get(%e)); }",
          "$.add(<CELL>); | $.addFirst(<CELL>);",
          "$.count() > 0 ?? $.head()",
          "$.count() > 0 ?? $.popHead() | $.count() > 0 ?? $.popTail()");
  static final Kind MAP =
      shared(
          "MAP",
          "HashMap<int32, Cell>",
          "CELL",
          "heap HashMap<int32, Cell>()",
          "for (int32 %e = 0; %e < 3; %e++) { Log.cell($.get(%e)); }",
          "$.put(%k, <CELL>);",
          "$.containsKey(%k) ?? $.get(%k)",
          "$.containsKey(%k) ?? $.remove(%k)");
  static final Kind PILE =
      shared(
          "PILE",
          "Pile",
          "CELL",
          "heap Pile()",
          "$.each((Cell %e) -> { Log.cell(%e); });",
          "$.push(<CELL>); | $.push(<CELL>); | $.push(<CELL>); | $.reverse();",
          "$.count() > 0 ?? $.top()",
          "$.count() > 0 ?? $.pop()");
  static final Kind BAG =
      shared("BAG", "Bag", "CELL", "heap Bag(<CELL>)", "$.show();", "$.include(<CELL>);", "", "");
  static final Kind CHAIN =
      shared(
          "CHAIN",
          "Chain",
          "CELL",
          "heap Chain()",
          "$.show();",
          "$.prepend(<CELL>); | $.append(<CELL>);",
          "!$.isEmpty() ?? $.front()",
          "!$.isEmpty() ?? $.unlink()");
  static final Kind TREE =
      shared(
          "TREE",
          "Tree",
          "CELL",
          "heap Tree(<CELL>)",
          "$.show();",
          "$.plant(<CELL>); | $.plant(<CELL>); | $.plant(<CELL>); | $.prune();",
          "$.least()",
          "");
  static final Kind SHELF =
      shared(
          "SHELF",
          "Shelf",
          "CELL",
          "heap Shelf()",
          "$.show();",
          "$.store(<CELL>); | $.store(<CELL>); | $.feature(<CELL>); | $.featured.set(<CELL>);"
              + " | $.storeCopy(<?CELL>); | $.lendOn(<CELL>); | $.restock();",
          "$.featured.cell != null ?? $.featured.get()",
          "");
  static final Kind SINK =
      shared(
          "SINK",
          "Sink",
          "CELL",
          "heap Keeper() | heap Keeper() | heap Adder() | heap Copier() | heap Relay(<SINK>)",
          "$.flush();",
          "$.accept(<CELL>);",
          "",
          "");
  static final Kind HOLDERS =
      shared(
          "HOLDERS",
          "ArrayList<Holder>",
          "HOLDER",
          "heap ArrayList<Holder>()",
          "for (Holder %e : $) { %e.show(); }",
          "$.add(<HOLDER>);",
          "$.count() > 0 ?? $.get(0)",
          "$.count() > 0 ?? $.removeAt($.count() - 1)");
  static final Kind BUTTON =
      shared(
          "BUTTON",
          "Button",
          "ACTION",
          "heap Button(<ACTION>)",
          "$.click();",
          "$.onClick(<ACTION>);",
          "",
          "");
  static final Kind LABEL =
      shared(
          "LABEL",
          "Label",
          "TEXT",
          "heap Label(<TEXT>) | heap Label(\"untitled\")",
          "$.show();",
          "$.rename(<TEXT>); | $.refer(<^TEXT>); | $.text #= <=TEXT>;",
          "$.caption() | $.text",
          "");
  static final Kind TEXTS =
      shared(
          "TEXTS",
          "ArrayList<String>",
          "TEXT",
          "heap ArrayList<String>()",
          "for (String %e : $) { System.stdout.println(%e); }",
          "$.add(<TEXT>); | $.add(<TEXT>); | $.add(<TEXT>); | $.clear();",
          "$.count() > 0 ?? $.get(0)",
          "");

  /** The class with the static; never the type of a variable. */
  static final Kind REGISTRY =
      shared(
          "REGISTRY",
          "Registry",
          "CELL",
          "",
          "Log.cell($.current);",
          "$.install(<CELL>); | $.current #= <=CELL>; | $.forget();",
          "$.current != null ?? $.current",
          "");

  final String name;
  final String type;

  /** Its patterns are {@link Script}s. */
  final boolean isDesigned;

  private final String element;
  private final List<List<String>> patterns;

  /** A holder of cells from a design. */
  Kind(
      String name,
      String type,
      List<String> makes,
      List<String> uses,
      List<String> changes,
      List<String> reads) {
    this(name, type, true, "CELL", List.of(makes, uses, changes, reads, List.of()));
  }

  private Kind(
      String name, String type, boolean isDesigned, String element, List<List<String>> patterns) {
    this.name = name;
    this.type = type;
    this.isDesigned = isDesigned;
    this.element = element;
    this.patterns = patterns;
  }

  /** The patterns come in the order of the methods below. */
  private static Kind shared(String name, String type, String element, String... patterns) {
    SHARED.add(
        new Kind(name, type, false, element, Stream.of(patterns).map(Kind::alternatives).toList()));
    return SHARED.getLast();
  }

  static Kind named(String name) {
    return SHARED.stream().filter(kind -> kind.name.equals(name)).findFirst().orElseThrow();
  }

  boolean isHolder() {
    return !element.isEmpty();
  }

  Kind element() {
    return named(element);
  }

  /** Expressions for a fresh value. */
  List<String> makes() {
    return patterns.get(0);
  }

  /** Statements that read all of the value. */
  List<String> uses() {
    return patterns.get(1);
  }

  /** Statements that store in it or empty it. */
  List<String> changes() {
    return patterns.get(2);
  }

  /** Expressions that borrow an element. */
  List<String> reads() {
    return patterns.get(3);
  }

  /** Expressions that remove an element with its title. */
  List<String> takes() {
    return patterns.get(4);
  }

  private static List<String> alternatives(String patterns) {
    return patterns.isEmpty() ? List.of() : List.of(patterns.split(" \\| "));
  }
}
