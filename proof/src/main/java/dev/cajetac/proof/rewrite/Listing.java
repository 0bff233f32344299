package dev.cajetac.proof.rewrite;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The lines of a program, each with the number of the original line that it stands for. */
public record Listing(List<Line> lines) {
  private static final int MEMBER_INDENT = 4;
  private static final Pattern DECLARATION =
      Pattern.compile(
          "(\\([\\w, ]*\\) -> \\w+|\\b(?:[A-Z]\\w*|int\\d+|boolean)(?:<[\\w, ]+>)?(?:\\[])?)"
              + " ([a-z]\\w*)(?= #?= | : |[,)])");

  public record Line(String text, int origin) {
    int indent() {
      return text.length() - text.stripLeading().length();
    }

    String code() {
      return text.strip();
    }

    /** Other code in the same place. */
    Line with(String code) {
      return new Line(" ".repeat(indent()) + code, origin);
    }
  }

  public static Listing of(String text) {
    List<Line> lines = new ArrayList<>();
    text.lines().forEach(line -> lines.add(new Line(line, lines.size() + 1)));
    return new Listing(lines);
  }

  public String text() {
    return lines.stream().map(line -> line.text() + "\n").collect(Collectors.joining());
  }

  /** Lines count from 1, and 0 is no line. */
  public int originOf(int line) {
    return line == 0 ? 0 : lines.get(line - 1).origin();
  }

  Line at(int index) {
    return lines.get(index);
  }

  boolean startsStatement(int index) {
    return at(index).indent() > MEMBER_INDENT && !at(index).code().startsWith("}");
  }

  /** The last line of the statement or member that starts here. */
  int endOf(int start) {
    int end = start;
    while (at(end).indent() > at(start).indent() || at(end).text().endsWith("{")) {
      end++;
    }
    return end;
  }

  int memberOf(int index) {
    return enclosing(index, MEMBER_INDENT);
  }

  int classOf(int index) {
    return enclosing(index, 0);
  }

  private int enclosing(int index, int indent) {
    int header = index;
    while (at(header).indent() > indent) {
      header--;
    }
    return header;
  }

  /** The types of the locals and formals that a member declares before this line. */
  Map<String, String> typesBefore(int index) {
    return typesIn(memberOf(index), index);
  }

  Map<String, String> typesIn(int from, int to) {
    Map<String, String> types = new LinkedHashMap<>();
    for (Line line : lines.subList(from, to)) {
      for (Matcher declared = DECLARATION.matcher(line.text()); declared.find(); ) {
        types.put(declared.group(2), declared.group(1));
      }
    }
    return types;
  }

  /** Each edit adds lines, so no two get the same name. */
  String newName(String stem) {
    return stem + lines.size();
  }

  Listing replace(int from, int to, List<Line> replacement) {
    List<Line> edited = new ArrayList<>(lines.subList(0, from));
    edited.addAll(replacement);
    edited.addAll(lines.subList(to, lines.size()));
    return new Listing(edited);
  }
}
