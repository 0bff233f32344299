package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Lookups;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.resolve.Substitution;
import dev.cajetac.frontend.resolve.Types;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Lowers each instance of a template once. An endless expansion ends in a body that says so. */
public final class Instances {
  /** An endless expansion soon nests its arguments deeper. A large program only has many. */
  private static final int DEEP = 5;

  private static final int MAX_DEEP_INSTANCES = 1000;

  private record Key(SourceMethod method, List<Type> arguments) {
    boolean isDeep() {
      for (Type argument : arguments) {
        if (Types.depth(argument) > DEEP) {
          return true;
        }
      }
      return false;
    }
  }

  private final Lowerer lowerer;
  private final Map<Key, Lookups.Derived<Lowered>> known = new HashMap<>();
  private final Map<SourceMethod, Integer> deepCounts = new HashMap<>();

  public Instances(Lowerer lowerer) {
    this.lowerer = lowerer;
  }

  public synchronized Body of(SourceMethod method, Type.Named owner, List<Type> arguments) {
    List<Type> all = new ArrayList<>(owner.arguments());
    all.addAll(arguments);
    Key key = new Key(method, all);
    Lookups lookups = lowerer.table.lookups();
    Lookups.Derived<Lowered> instance = known.get(key);
    if (instance == null) {
      Substitution values = Substitution.of(owner).with(method.typeParameters(), arguments);
      instance = lookups.derive(() -> lower(key, values));
      known.put(key, instance);
    }
    return lookups.use(instance).body();
  }

  private Lowered lower(Key key, Substitution values) {
    SourceMethod method = key.method();
    boolean isEndless =
        key.isDeep() && deepCounts.merge(method, 1, Integer::sum) > MAX_DEEP_INSTANCES;
    for (Type argument : key.arguments()) {
      isEndless |= Types.isRunaway(argument);
    }
    return isEndless
        ? lowerer.refuse(method, values, "the template `" + method + "` expands without end")
        : lowerer.lower(method, values);
  }

  /** For after an edit. The deep instances go too, so that they are counted as in a new program. */
  public synchronized void forget(Predicate<Lookups.Derived<Lowered>> isStale) {
    known.entrySet().removeIf(entry -> entry.getKey().isDeep() || isStale.test(entry.getValue()));
    deepCounts.clear();
  }
}
