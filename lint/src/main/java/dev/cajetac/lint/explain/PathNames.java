package dev.cajetac.lint.explain;

import dev.cajetac.contracts.model.Effect;
import dev.cajetac.contracts.model.Effects;
import dev.cajetac.contracts.model.Path;
import dev.cajetac.contracts.model.Step;
import dev.cajetac.frontend.model.MethodSymbol;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Names the paths of a method's effects as its caller would write them. */
final class PathNames {
  private static final int DEEPEST = 4;

  private final List<String> parameters = new ArrayList<>();
  private final Effects effects;

  PathNames(MethodSymbol method, Effects effects) {
    this.effects = effects;
    if (!method.isStatic()) {
      parameters.add("this");
    }
    method.formals().forEach(formal -> parameters.add(formal.name()));
  }

  /** A path from a new object, as one from the place where the method puts that object. */
  Path anchored(Path path) {
    Path at = path;
    for (int depth = 0; depth < DEEPEST && at.root() == Path.Root.NEW; depth++) {
      Path home = homeOf(Path.fresh(at.index()));
      if (home == null) {
        break;
      }
      for (Step step : at.steps()) {
        home = home.then(step);
      }
      at = home;
    }
    return at;
  }

  private @Nullable Path homeOf(Path fresh) {
    for (Effect effect : effects.when().keySet()) {
      if (effect.verb() == Effect.Verb.MOVES && effect.subject().equals(fresh)) {
        return effect.target();
      }
    }
    return null;
  }

  /** A phrase. It stops before a field that is a library's own business. */
  String of(Path written) {
    Path path = anchored(written);
    return switch (path.root()) {
      case PARAMETER -> "`" + spelled(parameters.get(path.index()), path.steps()) + "`";
      case STATIC -> "`" + spelled("", path.steps()) + "`";
      case NEW -> "a new object";
      case RESULT -> "the result";
      case THROWN -> "the exception";
      case ELSEWHERE -> "code that is out of sight, such as another task";
      case CONSTANT -> "a value that never drops";
      case TEMPORARY -> "a temporary";
    };
  }

  /** The same for the value in a slot, which such a field would leave unnamed. */
  String valueAt(Path path) {
    boolean isCut = anchored(path).steps().stream().anyMatch(PathNames::isOutOfSight);
    return (isCut ? "a part of " : "") + of(path);
  }

  private static boolean isOutOfSight(Step step) {
    return step.has(Step.HIDDEN)
        || step.kind() == Step.Kind.CAPTURE
        || step.kind() == Step.Kind.DEEP;
  }

  private String spelled(String root, List<Step> steps) {
    StringBuilder text = new StringBuilder(root);
    for (Step step : steps) {
      if (isOutOfSight(step)) {
        break;
      }
      text.append(
          switch (step.kind()) {
            case FIELD -> (text.isEmpty() ? "" : ".") + step.name();
            case PARAMETER_ELEMENT -> "[" + parameters.get(Integer.parseInt(step.name())) + "]";
            case CONSTANT_ELEMENT -> "[" + step.name() + "]";
            case SOME_ELEMENT, ALL_ELEMENTS, CAPTURE, DEEP -> "[…]";
          });
    }
    return text.toString();
  }
}
