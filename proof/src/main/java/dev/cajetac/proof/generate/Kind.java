package dev.cajetac.proof.generate;

import java.util.List;

/**
 * The types of generated variables, each with the ways to use one. In a pattern, {@code $} is the
 * variable, {@code %n} a new number and {@code %k} a small key. {@code <KIND>} is a value that is
 * kept, lent or transferred; {@code <^KIND>} one that is kept and must be lent; {@code <?KIND>} one
 * that is only read; {@code <=KIND>} the source of a {@code #=}. {@code %e} is a new name. {@code a
 * ?? b} is {@code b} under the guard {@code a}. Alternatives are separated by {@code |}, and
 * repeated to weigh them.
 */
enum Kind {
  CELL(
      "Cell",
      "",
      "heap Cell(%n) | heap Cell(%n) | heap Cell(%n) | heap Heavy(%n) | Cells.make(%n)"
          + " | Cells.forward(%n) | <?CELL>.copy()",
      "Log.cell($); | Log.number($.v); | Log.number($.weight()); | $.v = $.v + 100;"
          + " | Log.cell($.bump());",
      "",
      "",
      ""),
  TEXT(
      "String",
      "",
      "\"text \" + %n | <?CELL>.describe() | <?TEXT> + \"!\"",
      "System.stdout.println($); | System.stdout.println(\"got \" + $);",
      "",
      "",
      ""),
  ACTION("() -> int32", "", "", "Log.number($()); | Log.twice($);", "", "", ""),
  HOLDER(
      "Holder",
      "CELL",
      "heap Holder(<CELL>) | heap Holder(<CELL>) | heap Holder(null)",
      "$.show(); | Log.cell($.get()); | Log.cell($.cell);",
      "$.set(<CELL>); | $.set(<CELL>); | $.cell #= <=CELL>; | $.with(<CELL>).show();"
          + " | $.offer(<CELL>); | $.renew(%n); | $.clear();",
      "$.cell != null ?? $.get() | $.cell != null ?? $.cell",
      "$.cell != null ?? $.take()"),
  BOX(
      "Box<Cell>",
      "CELL",
      "heap Box<Cell>(<CELL>)",
      "Log.cell($.open());",
      "$.put(<CELL>);",
      "$.open()",
      "$.exchange(<CELL>)"),
  GUARD(
      "Guard",
      "CELL",
      "heap Guard(<^CELL>)",
      "Log.cell($.subject());",
      "$.watch(<^CELL>);",
      "$.subject()",
      ""),
  COUPLE(
      "Couple",
      "CELL",
      "heap Couple(<CELL>, <CELL>)",
      "Log.number($.sum());",
      "$.shift(<CELL>); | $.left #= <=CELL>; | $.swap();",
      "$.left | $.right | $.heavier()",
      ""),
  ARRAY(
      "Cell[]",
      "CELL",
      "heap Cell[3]",
      "for (Cell %e : $) { Log.cell(%e); } | for (int32 %e = 0; %e < 3; %e++) { Log.cell($[%e]); }",
      "$[%k] #= <=CELL>; | $[%k] #= <=CELL>; | $[%k] #= <=CELL>; | $[%k] = null;",
      "$[%k] != null ?? $[%k]",
      ""),
  LIST(
      "ArrayList<Cell>",
      "CELL",
      "heap ArrayList<Cell>()",
      "for (Cell %e : $) { Log.cell(%e); }"
          + " | for (int32 %e = 0; %e < $.count(); %e++) { Log.cell($.get(%e)); }",
      "$.add(<CELL>); | $.add(<CELL>); | $.add(<CELL>); | $.insert(0, <CELL>);"
          + " | $.count() > 0 ?? $.set(0, <CELL>); | $.clear();",
      "$.count() > 0 ?? $.get(0) | $.count() > 0 ?? $.get($.count() - 1)",
      "$.count() > 0 ?? $.removeAt(0)"),
  LINKED(
      "LinkedList<Cell>",
      "CELL",
      "heap LinkedList<Cell>()",
      "for (int32 %e = 0; %e < $.count(); %e++) { Log.cell($.get(%e)); }",
      "$.add(<CELL>); | $.addFirst(<CELL>);",
      "$.count() > 0 ?? $.head()",
      "$.count() > 0 ?? $.popHead() | $.count() > 0 ?? $.popTail()"),
  MAP(
      "HashMap<int32, Cell>",
      "CELL",
      "heap HashMap<int32, Cell>()",
      "for (int32 %e = 0; %e < 3; %e++) { Log.cell($.get(%e)); }",
      "$.put(%k, <CELL>);",
      "$.containsKey(%k) ?? $.get(%k)",
      "$.containsKey(%k) ?? $.remove(%k)"),
  PILE(
      "Pile",
      "CELL",
      "heap Pile()",
      "$.each((Cell %e) -> { Log.cell(%e); });",
      "$.push(<CELL>); | $.push(<CELL>); | $.push(<CELL>); | $.reverse();",
      "$.count() > 0 ?? $.top()",
      "$.count() > 0 ?? $.pop()"),
  BAG("Bag", "CELL", "heap Bag(<CELL>)", "$.show();", "$.include(<CELL>);", "", ""),
  CHAIN(
      "Chain",
      "CELL",
      "heap Chain()",
      "$.show();",
      "$.prepend(<CELL>); | $.append(<CELL>);",
      "!$.isEmpty() ?? $.front()",
      "!$.isEmpty() ?? $.unlink()"),
  TREE(
      "Tree",
      "CELL",
      "heap Tree(<CELL>)",
      "$.show();",
      "$.plant(<CELL>); | $.plant(<CELL>); | $.plant(<CELL>); | $.prune();",
      "$.least()",
      ""),
  SHELF(
      "Shelf",
      "CELL",
      "heap Shelf()",
      "$.show();",
      "$.store(<CELL>); | $.store(<CELL>); | $.feature(<CELL>); | $.featured.set(<CELL>);"
          + " | $.storeCopy(<?CELL>); | $.lendOn(<CELL>); | $.restock();",
      "$.featured.cell != null ?? $.featured.get()",
      ""),
  SINK(
      "Sink",
      "CELL",
      "heap Keeper() | heap Keeper() | heap Adder() | heap Copier() | heap Relay(<SINK>)",
      "$.flush();",
      "$.accept(<CELL>);",
      "",
      ""),
  HOLDERS(
      "ArrayList<Holder>",
      "HOLDER",
      "heap ArrayList<Holder>()",
      "for (Holder %e : $) { %e.show(); }",
      "$.add(<HOLDER>);",
      "$.count() > 0 ?? $.get(0)",
      "$.count() > 0 ?? $.removeAt($.count() - 1)"),
  BUTTON("Button", "ACTION", "heap Button(<ACTION>)", "$.click();", "$.onClick(<ACTION>);", "", ""),
  LABEL(
      "Label",
      "TEXT",
      "heap Label(<TEXT>) | heap Label(\"untitled\")",
      "$.show();",
      "$.rename(<TEXT>); | $.refer(<^TEXT>); | $.text #= <=TEXT>;",
      "$.caption() | $.text",
      ""),
  TEXTS(
      "ArrayList<String>",
      "TEXT",
      "heap ArrayList<String>()",
      "for (String %e : $) { System.stdout.println(%e); }",
      "$.add(<TEXT>); | $.add(<TEXT>); | $.add(<TEXT>); | $.clear();",
      "$.count() > 0 ?? $.get(0)",
      ""),
  /** The class with the static; never the type of a variable. */
  REGISTRY(
      "Registry",
      "CELL",
      "",
      "Log.cell($.current);",
      "$.install(<CELL>); | $.current #= <=CELL>; | $.forget();",
      "$.current != null ?? $.current",
      "");

  final String type;
  private final String element;
  private final String makes;
  private final String uses;
  private final String changes;
  private final String reads;
  private final String takes;

  Kind(
      String type,
      String element,
      String makes,
      String uses,
      String changes,
      String reads,
      String takes) {
    this.type = type;
    this.element = element;
    this.makes = makes;
    this.uses = uses;
    this.changes = changes;
    this.reads = reads;
    this.takes = takes;
  }

  boolean isHolder() {
    return !element.isEmpty();
  }

  Kind element() {
    return valueOf(element);
  }

  /** Expressions for a fresh value. */
  List<String> makes() {
    return alternatives(makes);
  }

  /** Statements that read all of the value. */
  List<String> uses() {
    return alternatives(uses);
  }

  /** Statements that store in it or empty it. */
  List<String> changes() {
    return alternatives(changes);
  }

  /** Expressions that borrow an element. */
  List<String> reads() {
    return alternatives(reads);
  }

  /** Expressions that remove an element with its title. */
  List<String> takes() {
    return alternatives(takes);
  }

  private static List<String> alternatives(String patterns) {
    return patterns.isEmpty() ? List.of() : List.of(patterns.split(" \\| "));
  }
}
