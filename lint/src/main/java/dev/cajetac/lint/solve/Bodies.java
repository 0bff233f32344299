package dev.cajetac.lint.solve;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lists the bodies of a class, lambdas included. */
public final class Bodies {
  private Bodies() {}

  /** Leaves out a method that cannot be lowered; asking for its summary reports that. */
  public static List<Body> of(Program program, ClassSymbol type) {
    List<Body> bodies = new ArrayList<>();
    for (MethodSymbol method : type.executables()) {
      Body body = of(program, method);
      if (body != null) {
        bodies.addAll(body.withLambdas());
      }
    }
    return bodies;
  }

  /** Null also for a method that cannot be lowered. */
  public static @Nullable Body of(Program program, MethodSymbol method) {
    try {
      return program.body(method);
    } catch (RuntimeException | StackOverflowError reportedLater) {
      return null;
    }
  }
}
