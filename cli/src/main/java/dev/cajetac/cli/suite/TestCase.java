package dev.cajetac.cli.suite;

import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What one process runs.
 *
 * @param isEntry whether it is a whole suite behind one entry method, and not a {@code @Test}
 */
public record TestCase(MethodSymbol method, boolean isEntry) {
  private static final Pattern SCRATCH_PATH = Pattern.compile("\"(/tmp|(\\./)?(tmp|build))/");

  public String name() {
    return className() + "." + method.name();
  }

  public String className() {
    return method.owner().name();
  }

  /** Why it is to be skipped; null if it is not. */
  public @Nullable String skipReason() {
    Annotation disabled = method.annotation("Disabled");
    disabled = disabled != null ? disabled : method.owner().annotation("Disabled");
    if (disabled == null) {
      return null;
    }
    return disabled.values().isEmpty() ? "@Disabled" : disabled.values().getFirst();
  }

  /** Why nothing can call it; null if something can. */
  public @Nullable String obstacle() {
    ClassSymbol owner = method.owner();
    if (!isEntry && !method.formals().isEmpty()) {
      return "a test cannot take arguments";
    }
    if (!method.typeParameters().isEmpty() || !owner.typeParameters().isEmpty()) {
      return "a test cannot be a template, or lie in one";
    }
    return !method.isStatic() && owner.isAbstract()
        ? "a test needs an object, and its class is abstract"
        : null;
  }

  /** Whether its class names scratch files, which its tests may well share. */
  public boolean sharesFiles() {
    return SCRATCH_PATH.matcher(method.owner().extent().text()).find();
  }
}
