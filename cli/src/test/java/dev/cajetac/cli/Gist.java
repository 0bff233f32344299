package dev.cajetac.cli;

import dev.cajetac.contracts.format.MethodContract;
import dev.cajetac.contracts.model.Effect;
import dev.cajetac.contracts.model.Effect.Verb;
import dev.cajetac.contracts.model.Path;
import dev.cajetac.contracts.model.Step;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;

/** What a method keeps, lends, calls, drops and returns, whatever its private fields are. */
final class Gist {
  private static final String DROPS_A_FIELD = "drops a field of ";
  private static final String DROPS_AN_ELEMENT = "drops an element of ";

  private final MethodContract method;
  private final Set<String> facts = new TreeSet<>();

  private Gist(MethodContract method) {
    this.method = method;
  }

  /** The facts that only one of the two has. */
  static List<String> differences(MethodContract contract, MethodContract body) {
    Set<String> promised = of(contract);
    Set<String> actual = of(body);
    List<String> differences = new ArrayList<>();
    for (String fact : promised) {
      // Elements die with the array or node that holds them.
      if (!actual.contains(fact)
          && !actual.contains(fact.replace(DROPS_AN_ELEMENT, DROPS_A_FIELD))) {
        differences.add("only the contract " + fact);
      }
    }
    for (String fact : actual) {
      // The arrays and nodes that a container replaces are its own business.
      if (!promised.contains(fact) && !fact.startsWith(DROPS_A_FIELD)) {
        differences.add("only the body " + fact);
      }
    }
    return differences;
  }

  private static Set<String> of(MethodContract method) {
    Gist gist = new Gist(method);
    for (Effect effect : method.effects().when().keySet()) {
      if (effect.subject().root() == Path.Root.PARAMETER) {
        gist.add(effect);
      }
    }
    return gist.facts;
  }

  private void add(Effect effect) {
    Path subject = effect.subject();
    if (effect.target() != null) {
      addStore(effect.verb() == Verb.MOVES ? "moves " : "lends ", subject, effect.target());
    } else if (effect.verb() == Verb.CALLS && subject.isParameter()) {
      facts.add("calls " + root(subject));
    } else if (effect.verb() == Verb.DANGLES) {
      facts.add("dangles " + root(subject));
    } else if (effect.verb() == Verb.DROPS && !subject.isParameter()) {
      boolean isElement = subject.steps().stream().anyMatch(Step::isElement);
      facts.add(isElement ? DROPS_AN_ELEMENT + root(subject) : DROPS_A_FIELD + root(subject));
    }
  }

  private void addStore(String verb, Path subject, Path target) {
    if (target.last() == null) {
      if (target.equals(Path.RESULT)) {
        facts.add(verb + (subject.isParameter() ? "" : "part of ") + root(subject) + " to result");
      }
      return;
    }
    // A result depends on its receiver alike, whether the element in it was lent or handed on.
    String how = root(subject).equals("this") ? "puts part of " : verb;
    for (String holder : holders(target, new HashSet<>())) {
      if (!holder.equals(root(subject))) {
        facts.add(how + root(subject) + " into " + holder);
      }
    }
  }

  /** The caller's objects from which a slot can be reached. */
  private Set<String> holders(Path slot, Set<Integer> visited) {
    if (slot.root() != Path.Root.NEW) {
      return Set.of(root(slot));
    }
    Set<String> holders = new HashSet<>();
    if (visited.add(slot.index())) {
      for (Effect effect : method.effects().when().keySet()) {
        if (effect.target() != null && effect.subject().equals(Path.fresh(slot.index()))) {
          holders.addAll(holders(effect.target(), visited));
        }
      }
    }
    return holders;
  }

  private String root(Path path) {
    if (path.root() != Path.Root.PARAMETER) {
      return path.root().name().toLowerCase(Locale.ROOT);
    }
    boolean isReceiver = method.signature().parameters().get(path.index()).equals("this");
    return isReceiver ? "this" : "parameter " + path.index();
  }
}
