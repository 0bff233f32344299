package dev.cajetac.proof.rewrite;

import dev.cajetac.proof.rewrite.Listing.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Moves a statement, with any that it contains, into a method of its own. */
final class Helpers {
  /** What would mean something else in another method. */
  private static final Pattern TIED =
      Pattern.compile("\\b(return|break|continue|throw|spawn|await)\\b|->");

  private static final Pattern DECLARES = Pattern.compile("^[^=({]* \\w+ #?= ");

  private Helpers() {}

  static List<Listing> at(Listing listing, int index) {
    int end = listing.endOf(index) + 1;
    Listing statement = new Listing(listing.lines().subList(index, end));
    String code = statement.text();
    String owner = listing.at(listing.classOf(index)).code().split(" ", -1)[2];
    if (TIED.matcher(code).find() || DECLARES.matcher(code.strip()).find() || owner.contains("<")) {
      return List.of();
    }
    Map<String, String> outer = listing.typesBefore(index);
    outer.keySet().removeAll(listing.typesIn(index, end).keySet());
    outer.keySet().removeIf(name -> !has(code, "(?<![\\w.])" + name + "\\b"));
    List<String> formals = new ArrayList<>();
    List<String> arguments = new ArrayList<>();
    for (String name : outer.keySet()) {
      boolean moves = has(code, "#(= )?" + name + "[;,)]");
      boolean assigns = has(code, "(?<![\\w.])" + name + "( #?= |\\+\\+|--)");
      // A title that is moved on some paths only would be dropped by the helper on the others.
      if (assigns || (moves && code.contains("{"))) {
        return List.of();
      }
      formals.add(outer.get(name) + " " + name);
      arguments.add((moves ? "#" : "") + name);
    }
    boolean isStatic = !has(code, "\\bthis\\b");
    String name = listing.newName("helper");
    String header =
        "public %svoid %s(%s) {"
            .formatted(isStatic ? "static " : "", name, String.join(", ", formals));
    String call =
        "%s.%s(%s);".formatted(isStatic ? owner : "this", name, String.join(", ", arguments));
    int next = listing.endOf(listing.memberOf(index)) + 1;
    return List.of(
        listing
            .replace(next, next, method(header, statement.lines()))
            .replace(index, end, List.of(listing.at(index).with(call))));
  }

  private static List<Line> method(String header, List<Line> body) {
    Line first = body.getFirst();
    List<Line> lines = new ArrayList<>(List.of(new Line("    " + header, first.origin())));
    for (Line line : body) {
      lines.add(new Line(" ".repeat(8) + line.text().substring(first.indent()), line.origin()));
    }
    lines.add(new Line("    }", body.getLast().origin()));
    return lines;
  }

  private static boolean has(String code, String pattern) {
    return Pattern.compile(pattern).matcher(code).find();
  }
}
