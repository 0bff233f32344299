package dev.cajetac.lint.explain;

import dev.cajetac.contracts.format.EffectPrinter;
import dev.cajetac.contracts.format.MethodContract;
import dev.cajetac.contracts.format.Signature;
import dev.cajetac.contracts.model.Effect;
import dev.cajetac.contracts.model.Effects;
import dev.cajetac.contracts.model.Outcomes;
import dev.cajetac.contracts.model.Path;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.MethodSymbol;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Says in plain sentences what a method keeps, drops and returns. */
public final class EffectSentences {
  private static final int MOST_OF_A_KIND = 6;

  private final MethodSymbol method;
  private final Effects effects;
  private final PathNames names;
  private final EffectPrinter printer;

  private EffectSentences(MethodSymbol method, Effects effects) {
    this.method = method;
    this.effects = effects;
    names = new PathNames(method, effects);
    printer = new EffectPrinter(new MethodContract(Signature.parse(method.signature()), effects));
  }

  public static List<String> of(MethodSymbol method, Effects effects) {
    EffectSentences said = new EffectSentences(method, effects);
    List<String> all = new ArrayList<>(said.formals());
    all.addAll(said.each(said::keeping));
    all.addAll(said.each(said::dropping));
    all.addAll(said.each(said::other));
    all.addAll(said.result());
    if (all.isEmpty()) {
      all.add("Keeps, drops and returns none of its caller's objects.");
    }
    if ((effects.outcomes() & Outcomes.THREW) != 0) {
      all.add(said.normal() == 0 ? "Always throws." : "May throw.");
    }
    return all;
  }

  /** Whether a title that arrives at a path may go anywhere, and so is not simply dropped. */
  static boolean moves(Effects effects, Path subject) {
    return outcomesOf(effects, Effect.Verb.MOVES, subject) != 0;
  }

  private static int outcomesOf(Effects effects, Effect.Verb verb, Path subject) {
    int outcomes = 0;
    for (Map.Entry<Effect, Integer> entry : effects.when().entrySet()) {
      if (entry.getKey().verb() == verb && entry.getKey().subject().equals(subject)) {
        outcomes |= entry.getValue();
      }
    }
    return outcomes;
  }

  private int normal() {
    return effects.outcomes() & Outcomes.RETURNED;
  }

  /** What becomes of the arguments that are not kept with their titles. */
  private List<String> formals() {
    List<String> said = new ArrayList<>();
    int index = method.isStatic() ? 0 : 1;
    for (MethodSymbol.Formal formal : method.formals()) {
      Path path = Path.parameter(index++);
      String name = names.of(path);
      if (!formal.type().isReference()) {
        continue;
      }
      int unmoved = normal() & ~outcomesOf(effects, Effect.Verb.MOVES, path);
      if (formal.mark() == Mark.OWNED) {
        if (unmoved != 0) {
          said.add("Drops " + name + condition(unmoved) + ".");
        }
      } else if (!moves(effects, path) && outcomesOf(effects, Effect.Verb.LENDS, path) == 0) {
        String fate = formal.mark() == Mark.PLAIN ? ", and drops it if handed its title." : ".";
        said.add("Does not keep " + name + fate);
      }
    }
    return said;
  }

  /** The distinct sentences of one kind, each with its condition. */
  private List<String> each(Function<Effect, @Nullable String> wording) {
    Set<String> said = new TreeSet<>();
    for (Effect effect : effects.when().keySet()) {
      String words = wording.apply(effect);
      if (words != null) {
        boolean isResult = Path.RESULT.equals(effect.target());
        said.add(words + (isResult ? "" : condition(effects.when().getOrDefault(effect, 0))) + ".");
      }
    }
    List<String> shown = new ArrayList<>(said.stream().limit(MOST_OF_A_KIND).toList());
    if (said.size() > shown.size()) {
      shown.add("And " + (said.size() - shown.size()) + " more like these.");
    }
    return shown;
  }

  private String condition(int outcomes) {
    int on = outcomes & normal();
    if (on == normal()) {
      return "";
    }
    return on == 0 ? ", when it throws" : ", when the result is " + printer.condition(on);
  }

  private @Nullable String keeping(Effect effect) {
    Path subject = effect.subject();
    Path target = effect.target();
    if (target == null || target.equals(Path.RESULT) || !isCallers(subject)) {
      return null;
    }
    String value = names.valueAt(subject);
    String place = names.of(target);
    // What a container does with its own parts is no news to its caller.
    if (!subject.isParameter() && names.of(subject).equals(place)) {
      return null;
    }
    if (effect.verb() == Effect.Verb.LENDS) {
      return "Keeps a borrow of " + value + " in " + place;
    }
    if (!subject.isParameter()) {
      return "Moves " + value + " to " + place;
    }
    MethodSymbol.Formal formal = formalAt(subject);
    boolean isPlain = formal != null && formal.mark() == Mark.PLAIN;
    String how = formal != null && formal.type().isString() ? "a copy" : "a borrow";
    return "Keeps "
        + value
        + " in "
        + place
        + (isPlain ? ": its title if handed that, else " + how : "");
  }

  private static boolean isCallers(Path path) {
    return path.root() == Path.Root.PARAMETER || path.root() == Path.Root.STATIC;
  }

  private MethodSymbol.@Nullable Formal formalAt(Path parameter) {
    int index = parameter.index() - (method.isStatic() ? 0 : 1);
    return index < 0 ? null : method.formals().get(index);
  }

  private @Nullable String dropping(Effect effect) {
    Path subject = effect.subject();
    return effect.verb() == Effect.Verb.DROPS && isCallers(subject) && !subject.isParameter()
        ? "May drop " + names.valueAt(subject)
        : null;
  }

  private @Nullable String other(Effect effect) {
    String subject = names.valueAt(effect.subject());
    return switch (effect.verb()) {
      case CALLS -> "Calls " + subject;
      case DANGLES ->
          "Must not be handed the title of " + subject + ", which it would leave dangling";
      case RETAINS -> "Takes a share of " + subject;
      case RELEASES -> "Gives back a share of " + subject;
      case READS, REREADS, CREATES, MOVES, LENDS, DROPS, CLEARS -> null;
    };
  }

  private List<String> result() {
    if (!method.result().isReference()) {
      return List.of();
    }
    List<String> said = each(this::returning);
    if (!said.isEmpty() || normal() == 0) {
      return said;
    }
    return List.of(
        method.resultMark() == Mark.OWNED
            ? "Returns a new value, which the caller owns."
            : "Returns nothing that the caller owns or can drop.");
  }

  private @Nullable String returning(Effect effect) {
    Path subject = effect.subject();
    if (!Path.RESULT.equals(effect.target())) {
      return null;
    }
    if (effect.verb() == Effect.Verb.LENDS || subject.root() == Path.Root.CONSTANT) {
      return "Returns a borrow of " + names.valueAt(subject);
    }
    return subject.root() == Path.Root.NEW
        ? "Returns a new value, which the caller owns"
        : "Returns " + names.valueAt(subject) + ", with its title if it has one";
  }
}
