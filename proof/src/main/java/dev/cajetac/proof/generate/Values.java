package dev.cajetac.proof.generate;

import dev.cajetac.proof.generate.Variable.Role;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Writes expressions. It lends what outlives the keeper and transfers the rest, but for an
 * occasional slip. Whether a program is safe is for the model to say.
 */
final class Values {
  private static final Pattern HOLE = Pattern.compile("<([=^?]?)([A-Z]+)>|%n");

  private final Draft draft;
  private final Context context;

  Values(Draft draft, Context context) {
    this.draft = draft;
    this.context = context;
  }

  /** Fills a pattern of {@link Kind} for a variable. */
  String fill(String pattern, Variable subject) {
    String named = pattern.replace("$", subject.name).replace("%k", "" + draft.below(3));
    return fill(named.contains("%e") ? named.replace("%e", draft.name("e")) : named, subject.rank);
  }

  private String fill(String pattern, int keeperRank) {
    return HOLE.matcher(pattern)
        .replaceAll(
            hole ->
                Matcher.quoteReplacement(
                    hole.group(2) == null
                        ? "" + draft.number()
                        : hole(hole.group(1), Kind.named(hole.group(2)), keeperRank)));
  }

  private String hole(String mode, Kind kind, int keeperRank) {
    return switch (mode) {
      case "?" -> named(kind, Integer.MAX_VALUE);
      case "^" -> named(kind, draft.slips() ? Integer.MAX_VALUE : keeperRank);
      case "=" -> titled(kind, keeperRank).replaceFirst("^#", "");
      default -> kept(kind, keeperRank);
    };
  }

  /** A variable that outlives the given rank. One is declared if there is none. */
  String named(Kind kind, int rank) {
    Variable found = context.find(v -> v.kind == kind && v.rank < rank);
    found = found != null ? found : context.find(v -> v.kind == kind);
    return (found != null ? found : declare(kind)).name;
  }

  Variable declare(Kind kind) {
    String value = fresh(kind, context.nextRank());
    boolean onStack = value.startsWith("heap " + kind.type + "(") && draft.chance(10);
    String name = draft.name(kind);
    context.line(
        kind.type + " " + name + (onStack ? " = stack" + value.substring(4) : bound(value)) + ";");
    return context.declare(name, kind, context.nextRank(), onStack ? Role.PINNED : Role.OWNER);
  }

  /** The operator and a fresh value: a call's title is taken with {@code #=}. */
  static String bound(String value) {
    boolean call = value.endsWith(")") && !value.startsWith("heap") && !value.startsWith("(");
    return (call ? " #= " : " = ") + value;
  }

  /** An argument for a plain formal that a holder of this rank keeps. */
  String kept(Kind kind, int keeperRank) {
    Variable found = draft.chance(25) ? null : context.find(v -> v.kind == kind);
    if (found == null) {
      return draft.chance(50) ? fresh(kind, keeperRank) : pass(declare(kind), keeperRank);
    }
    return pass(found, keeperRank);
  }

  private String pass(Variable value, int keeperRank) {
    boolean outlives = value.rank <= keeperRank && value.role != Role.FORMAL;
    if (draft.slips() || (outlives && draft.chance(65))) {
      return value.name;
    }
    if (context.canMove(value)) {
      return move(value);
    }
    return outlives ? value.name : fresh(value.kind, keeperRank);
  }

  /** A value with a title. */
  String titled(Kind kind, int keeperRank) {
    Variable found = context.find(v -> v.kind == kind && context.canMove(v));
    return found == null || draft.chance(25) ? fresh(kind, keeperRank) : move(found);
  }

  String move(Variable value) {
    value.role = Role.BORROWER;
    value.doubtful = draft.chance(70);
    return "#" + value.name;
  }

  String fresh(Kind kind, int keeperRank) {
    if (kind == Kind.ACTION) {
      return closure(keeperRank);
    }
    String pattern =
        Choices.make(draft.pick(kind.makes()), draft).replace("%k", "" + draft.below(3));
    boolean lacksSource = pattern.startsWith("<") && context.find(v -> v.kind == kind) == null;
    return fill(lacksSource ? kind.makes().getFirst() : pattern, keeperRank);
  }

  private String closure(int keeperRank) {
    Variable other = context.find(v -> v.kind == Kind.ACTION && v.role != Role.FIELD);
    if (other != null && (other.rank < keeperRank || draft.slips()) && draft.chance(30)) {
      return "() -> " + other.name + "() + 1";
    }
    Variable cell = context.find(v -> v.kind == Kind.CELL);
    String passed = pass(cell != null ? cell : declare(Kind.CELL), keeperRank);
    if (passed.matches("[\\w.]+")) {
      return "() -> " + passed + draft.pick(List.of(".v", ".weight()", ".v + 1"));
    }
    // A fresh value in the body would be made by each call, and not captured.
    boolean captures = passed.startsWith("#") || passed.startsWith("heap");
    return "() -> " + (captures ? "Log.measure(" + passed + ")" : "" + draft.number());
  }
}
