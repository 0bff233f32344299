package dev.cajetac.proof.rewrite;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Gives a part of a statement a name of its own, just before the statement. */
final class Temporaries {
  private static final Pattern CONDITION = Pattern.compile("(?<=^if \\().*(?=\\) \\{$)");
  private static final Pattern NUMBER = Pattern.compile("(?<=[(\\[])\\d+(?=[)\\],])");
  private static final Pattern LENT = Pattern.compile("(?<![\\w.#])[a-z]\\w*(?=[.\\[,)])");
  private static final Pattern MOVED = Pattern.compile("#([a-z]\\w*)(?=[,)])");
  private static final Pattern FRESH = Pattern.compile("(?<=\\(|, )heap (\\w+)\\(\\d*\\)(?=[,)])");

  private final Listing listing;
  private final int index;
  private final String code;
  private final List<Listing> ways = new ArrayList<>();

  private Temporaries(Listing listing, int index) {
    this.listing = listing;
    this.index = index;
    this.code = listing.at(index).code();
  }

  static List<Listing> at(Listing listing, int index) {
    Temporaries temporaries = new Temporaries(listing, index);
    temporaries.collect();
    return temporaries.ways;
  }

  private void collect() {
    find(CONDITION).forEach(part -> name(part, "boolean $ = " + part.group(), ""));
    // In these, a part may run later, more than once or not at all.
    if (!code.endsWith(";") || code.contains("->") || code.contains(" ? ")) {
      return;
    }
    Map<String, String> types = listing.typesBefore(index);
    find(NUMBER).forEach(part -> name(part, "int32 $ = " + part.group(), ""));
    find(FRESH).forEach(part -> name(part, part.group(1) + " $ = " + part.group(), "#"));
    for (MatchResult part : find(LENT)) {
      if (types.containsKey(part.group())) {
        name(part, types.get(part.group()) + " $ = " + part.group(), "");
      }
    }
    for (MatchResult part : find(MOVED)) {
      if (types.containsKey(part.group(1))) {
        name(part, types.get(part.group(1)) + " $ #= " + part.group(1), "#");
      }
    }
  }

  private List<MatchResult> find(Pattern pattern) {
    return pattern.matcher(code).results().toList();
  }

  private void name(MatchResult part, String declaration, String mark) {
    String name = listing.newName("temporary");
    Listing.Line line = listing.at(index);
    String rest = code.substring(0, part.start()) + mark + name + code.substring(part.end());
    ways.add(
        listing.replace(
            index,
            index + 1,
            List.of(line.with(declaration.replace("$", name) + ";"), line.with(rest))));
  }
}
