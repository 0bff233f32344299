package dev.cajetac.contracts.format;

import dev.cajetac.contracts.model.Effect;
import dev.cajetac.contracts.model.Effect.Verb;
import dev.cajetac.contracts.model.Effects;
import dev.cajetac.contracts.model.Outcomes;
import dev.cajetac.contracts.model.Path;
import dev.cajetac.contracts.model.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the lines that {@link EffectPrinter} writes for one method. */
public final class EffectParser {
  /** Stands for the method's normal outcomes, which a later line may narrow. */
  private static final int EVERY_RETURN = Outcomes.ANY + 1;

  /** Paths are compared by recursion, and no analysis follows one this far. */
  private static final int MAX_STEPS = 64;

  private final Signature signature;
  private final Map<Effect, Integer> when = new LinkedHashMap<>();
  private int returns = EVERY_RETURN;
  private boolean mayThrow;
  private String line = "";
  private int at;

  public EffectParser(Signature signature) {
    this.signature = signature;
  }

  /**
   * Reads one more line.
   *
   * @throws NotationException if it is malformed
   */
  public void add(String text) {
    line = text;
    at = 0;
    if (acceptWord(Words.THROWS)) {
      mayThrow = true;
    } else if (acceptWord(Words.RETURNS)) {
      int start = at;
      int outcomes = outcomes();
      if (returns != EVERY_RETURN || (outcomes & ~Outcomes.RETURNED) != 0) {
        throw new NotationException(start, "a method has one `returns`, with values or `never`");
      }
      returns = outcomes;
    } else {
      Effect effect = effect();
      int outcomes = acceptWord("when") ? outcomes() : EVERY_RETURN;
      when.put(effect, outcomes | when.getOrDefault(effect, 0));
    }
    skipSpace();
    if (at < line.length()) {
      throw expected("the end of the effect");
    }
  }

  public Effects finish() {
    int normal = returns == EVERY_RETURN ? Outcomes.RETURNED : returns;
    Map<Effect, Integer> resolved = new LinkedHashMap<>();
    for (Map.Entry<Effect, Integer> entry : when.entrySet()) {
      int mask = entry.getValue();
      resolved.put(entry.getKey(), (mask & Outcomes.ANY) | (mask >= EVERY_RETURN ? normal : 0));
    }
    return new Effects(
        normal | (mayThrow ? Outcomes.THREW : 0), Collections.unmodifiableMap(resolved));
  }

  private Effect effect() {
    Verb verb = verb();
    boolean stores = verb == Verb.MOVES || verb == Verb.LENDS;
    Path subject = path(stores ? Role.SOURCE : verb == Verb.RETAINS ? Role.RETAINED : Role.SUBJECT);
    if (stores && !acceptWord("to")) {
      throw expected("`to` and a place");
    }
    Path target = stores ? path(Role.TARGET) : null;
    List<Path> arguments = new ArrayList<>();
    if (verb == Verb.CALLS && accept("(") && !accept(")")) {
      do {
        arguments.add(path(Role.ARGUMENT));
        skipSpace();
      } while (accept(","));
      require(")");
    }
    String name = "";
    if (acceptWord("as")) {
      skipSpace();
      name = name(true);
    } else if (verb == Verb.CREATES) {
      throw expected("`as` and a class or `closure`");
    }
    return new Effect(verb, subject, target, List.copyOf(arguments), name);
  }

  private Verb verb() {
    List<String> known = new ArrayList<>();
    for (Verb verb : Verb.values()) {
      if (acceptWord(Words.of(verb))) {
        return verb;
      }
      known.add(Words.of(verb));
    }
    throw expected("one of " + String.join(", ", known) + ", returns, throws");
  }

  private int outcomes() {
    int mask = 0;
    do {
      mask |= outcome();
    } while (acceptWord("or"));
    return mask;
  }

  private int outcome() {
    if (acceptWord(Words.NEVER)) {
      return 0;
    }
    if (acceptWord(Words.RETURNED)) {
      return EVERY_RETURN;
    }
    if (acceptWord(Words.THREW)) {
      return Outcomes.THREW;
    }
    List<String> known = new ArrayList<>();
    for (var group : List.of(Words.OF_BOOLEANS, Words.OF_REFERENCES, Words.OF_NUMBERS)) {
      for (Words.Outcome outcome : group) {
        if (acceptWord(outcome.word())) {
          return outcome.mask();
        }
        known.add(outcome.word());
      }
    }
    throw expected("one of " + String.join(", ", known) + ", returned, threw");
  }

  private Path path(Role role) {
    skipSpace();
    int start = at;
    Path path = steps(root());
    if (!role.allows(path)) {
      throw new NotationException(start, "`" + line.substring(start, at) + "` " + role.complaint);
    }
    return path;
  }

  private Path steps(Path root) {
    Path path = root;
    for (int steps = 0; steps <= MAX_STEPS; steps++) {
      if (accept(".**")) {
        path = path.then(Step.DEEP);
      } else if (accept(".")) {
        path = path.then(namedStep(Step.Kind.FIELD, false));
      } else if (accept("{")) {
        path = path.then(namedStep(Step.Kind.CAPTURE, false));
        require("}");
      } else if (accept("[")) {
        path = path.then(element());
        require("]");
      } else {
        return path;
      }
    }
    throw new NotationException(at, "a path has at most " + MAX_STEPS + " steps");
  }

  private Path root() {
    int start = at;
    if (accept("static(")) {
      Step field = namedStep(Step.Kind.FIELD, true);
      require(")");
      return Path.STATIC.then(field);
    }
    Path root = line.startsWith("`", at) ? null : Words.root(name(false));
    if (root != null) {
      return root;
    }
    at = start;
    return Path.parameter(parameter());
  }

  private int parameter() {
    int start = at;
    String name = name(false);
    int index = signature.parameters().indexOf(name);
    if (index < 0) {
      throw new NotationException(
          start, "`" + name + "` is not a parameter of `" + signature.name() + "`");
    }
    return index;
  }

  private Step namedStep(Step.Kind kind, boolean qualified) {
    int traits = accept("^") ? Step.BORROWS : 0;
    String name = name(qualified);
    traits |= accept("^") ? Step.ELEMENTS_BORROW : 0;
    return new Step(kind, name, traits | (accept("+") ? Step.LINK : 0));
  }

  private Step element() {
    if (accept("?")) {
      return Step.SOME_ELEMENT;
    }
    if (accept("*")) {
      return Step.ALL_ELEMENTS;
    }
    if (accept("=")) {
      return new Step(Step.Kind.CONSTANT_ELEMENT, name(false), 0);
    }
    String index = line.substring(at, Math.max(at, line.indexOf(']', at)));
    if (Words.isInteger(index)) {
      at += index.length();
      return new Step(Step.Kind.CONSTANT_ELEMENT, index, 0);
    }
    return Step.elementAtParameter(parameter());
  }

  /** A word, or any text in backquotes with its own backquotes doubled. */
  private String name(boolean qualified) {
    int start = at;
    if (accept("`")) {
      do {
        at = line.indexOf('`', at) + 1;
        if (at == 0) {
          throw new NotationException(start, "this backquote is not closed");
        }
      } while (accept("`"));
      return line.substring(start + 1, at - 1).replace("``", "`");
    }
    while (isWordPartAt(at) || (qualified && line.startsWith(".", at))) {
      at++;
    }
    if (at == start) {
      throw expected("a name");
    }
    return line.substring(start, at);
  }

  private boolean acceptWord(String word) {
    skipSpace();
    return !isWordPartAt(at + word.length()) && accept(word);
  }

  private boolean isWordPartAt(int offset) {
    return offset < line.length() && Signature.isWordPart(line.charAt(offset));
  }

  private boolean accept(String text) {
    boolean found = line.startsWith(text, at);
    at += found ? text.length() : 0;
    return found;
  }

  private void require(String text) {
    if (!accept(text)) {
      throw expected("`" + text + "`");
    }
  }

  private void skipSpace() {
    while (line.startsWith(" ", at)) {
      at++;
    }
  }

  private NotationException expected(String what) {
    return new NotationException(at, "expected " + what);
  }
}
