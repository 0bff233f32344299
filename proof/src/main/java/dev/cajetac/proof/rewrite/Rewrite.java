package dev.cajetac.proof.rewrite;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The kinds of edit. Each is meant to keep the meaning on every path, and the judge has the model
 * confirm it on every input.
 */
public enum Rewrite {
  TEMPORARY,
  HELPER,
  UNRELATED,
  SPELLING;

  private static final List<List<String>> UNRELATED_CODE =
      List.of(
          List.of("int32 $ = 1;", "$ = $ + 1;"),
          List.of("int32[] $ = heap int32[2];", "$ = null;"),
          List.of("{ String $ = \"spare \" + 1; }"),
          List.of(
              "ArrayList<String> $ = heap ArrayList<String>();",
              "$.add(\"spare \" + 1);",
              "$.clear();"));

  private static final String OPERAND = "([\\w.]+(?:\\(\\))?)";
  private static final String BEFORE = "(?<=[(\\[]|[=,;] )";
  private static final String AFTER = "(?=[)\\];,])";
  private static final List<Spelling> SPELLINGS =
      List.of(
          new Spelling(BEFORE + OPERAND + " ([+*]) (\\d+)" + AFTER, "$3 $2 $1"),
          new Spelling(BEFORE + OPERAND + " < " + OPERAND + AFTER, "$2 > $1"),
          new Spelling(BEFORE + OPERAND + " > " + OPERAND + AFTER, "$2 < $1"),
          new Spelling(BEFORE + OPERAND + " ([!=]=) (null|\\d+)" + AFTER, "$3 $2 $1"),
          new Spelling("([\\w.]+)\\+\\+", "$1 = 1 + $1"),
          new Spelling("([\\w.]+)--", "$1 = $1 - 1"));

  private record Spelling(Pattern usual, String other) {
    Spelling(String usual, String other) {
      this(Pattern.compile(usual), other);
    }
  }

  /** The ways to make this edit at one line; often there is none. */
  public List<Listing> at(Listing listing, int index) {
    if (this != SPELLING && !listing.startsStatement(index)) {
      return List.of();
    }
    return switch (this) {
      case TEMPORARY -> Temporaries.at(listing, index);
      case HELPER -> Helpers.at(listing, index);
      case UNRELATED -> UNRELATED_CODE.stream().map(code -> insert(listing, index, code)).toList();
      case SPELLING -> respell(listing, index);
    };
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  private static Listing insert(Listing listing, int index, List<String> code) {
    String name = listing.newName("spare");
    return listing.replace(
        index,
        index,
        code.stream().map(line -> listing.at(index).with(line.replace("$", name))).toList());
  }

  private static List<Listing> respell(Listing listing, int index) {
    Listing.Line line = listing.at(index);
    return SPELLINGS.stream()
        .<Listing>mapMulti(
            (spelling, ways) -> {
              Matcher usual = spelling.usual().matcher(line.code());
              if (usual.find()) {
                Listing.Line other = line.with(usual.replaceFirst(spelling.other()));
                ways.accept(listing.replace(index, index + 1, List.of(other)));
              }
            })
        .toList();
  }
}
