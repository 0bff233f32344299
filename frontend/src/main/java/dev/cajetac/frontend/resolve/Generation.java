package dev.cajetac.frontend.resolve;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.syntax.Member;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Asks the generators of one program, in the order of their list. */
public final class Generation {
  private final List<Generator> generators;
  private final Lookups lookups;
  private final Map<Type.Named, List<SourceMethod>> specialized = new ConcurrentHashMap<>();
  private final Set<SourceFile> anchors = ConcurrentHashMap.newKeySet();

  Generation(List<Generator> generators, Lookups lookups) {
    this.lookups = lookups;
    this.generators = generators;
  }

  void declare(Draft type) {
    for (Generator generator : generators) {
      generator.declare(type);
    }
  }

  /** The same symbols each time. */
  List<SourceMethod> specialize(Type.Named instance, Generator generator) {
    List<SourceMethod> known = specialized.get(instance);
    if (known != null) {
      return known;
    }
    List<SourceMethod> methods = new ArrayList<>();
    Code code = lookups.pin(() -> generator.specialize(instance));
    if (code != null) {
      SourceClass owner = (SourceClass) instance.symbol();
      anchors.add(code.anchor().file());
      for (Member member : code.members(owner.simpleName())) {
        methods.add(new SourceMethod(owner, (Member.Method) member, code.quoted()));
      }
    }
    known = specialized.putIfAbsent(instance, methods);
    return known == null ? methods : known;
  }

  /** Whether members of another file's class have their places in this one. */
  boolean isAnchoredIn(SourceFile file) {
    return anchors.contains(file);
  }

  public List<Code> begin(SourceMethod method, TypeScope scope, String profile) {
    List<Code> all = new ArrayList<>(0);
    for (Generator generator : generators) {
      Code code = generator.begin(method, scope, profile);
      if (code != null) {
        all.add(code);
      }
    }
    return all;
  }

  /** The outermost first. */
  public List<Code> wrap(SourceMethod method) {
    List<Code> all = new ArrayList<>(0);
    for (Generator generator : generators) {
      Code code = generator.wrap(method);
      if (code != null) {
        all.add(code);
      }
    }
    return all;
  }

  public void check(SourceClass type, List<Diagnostic> found) {
    found.addAll(type.annotationFaults());
    for (Generator generator : generators) {
      generator.check(type, found);
    }
  }

  @Nullable Type companion(String name, TypeScope scope) {
    for (Generator generator : generators) {
      Type type = generator.companion(name, scope);
      if (type != null) {
        return type;
      }
    }
    return null;
  }
}
