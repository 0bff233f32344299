package dev.cajetac.sanitizer.reach;

import dev.cajetac.frontend.model.Type;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The exact type of some object that the program makes. Each lambda has one of its own. */
public final class HeapType {
  private final Type type;
  private final @Nullable Routine lambda;
  private final Map<Type.Named, Routine> destructors = new HashMap<>();

  HeapType(Type type, @Nullable Routine lambda) {
    this.type = type;
    this.lambda = lambda;
  }

  public Type type() {
    return type;
  }

  public @Nullable Routine lambda() {
    return lambda;
  }

  /** The destructors of the class and its ancestors, by the class that declares each. */
  public Map<Type.Named, Routine> destructors() {
    return destructors;
  }

  @Override
  public String toString() {
    return lambda == null ? type.toString() : "closure " + type;
  }
}
