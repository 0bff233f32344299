package dev.cajetac.lint;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.Span;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Counts the project's call sites that pass a reference, as receiver or argument, by callee. */
public final class CallStatistics {
  // A finally block is lowered once per exit, but its calls are one site each.
  private final Set<Span> sites = new HashSet<>();
  private final SortedMap<String, Integer> missingMembers = new TreeMap<>();
  private final SortedMap<String, Integer> missingClasses = new TreeMap<>();
  private int known;

  /** Adds the calls of a program. */
  public void count(Program program) {
    for (ClassSymbol type : program.ownClasses()) {
      for (MethodSymbol method : type.executables()) {
        Body body = program.body(method);
        if (body != null) {
          body.withLambdas().forEach(this::count);
        }
      }
    }
  }

  private void count(Body body) {
    for (Instruction instruction : body.instructions()) {
      if (instruction instanceof Instruction.Call call) {
        count(call.callee(), call.arguments(), call.span());
      } else if (instruction instanceof Instruction.Spawn spawn) {
        count(spawn.callee(), spawn.arguments(), spawn.span());
      }
    }
  }

  private void count(Callee callee, List<Operand> arguments, Span span) {
    if (arguments.stream().noneMatch(a -> a.type().isReference()) || !sites.add(span)) {
      return;
    }
    if (!(callee instanceof Callee.Unresolved unresolved)) {
      known++;
    } else if (unresolved.owner() instanceof Type.Named named) {
      missingMembers.merge(named.symbol().name() + "." + unresolved.name(), 1, Integer::sum);
    } else if (unresolved.owner() instanceof Type.Opaque opaque) {
      missingClasses.merge(opaque.name(), 1, Integer::sum);
    } else {
      missingClasses.merge(unresolved.owner().toString(), 1, Integer::sum);
    }
  }

  public int total() {
    return sites.size();
  }

  /** Calls of a declared method, a closure or an intrinsic. */
  public int known() {
    return known;
  }

  /** Unresolved calls on classes that have source or a contract, by {@code class.method}. */
  public SortedMap<String, Integer> missingMembers() {
    return Collections.unmodifiableSortedMap(missingMembers);
  }

  /** Calls on classes that have neither, by class; {@code ?} if even the class is unknown. */
  public SortedMap<String, Integer> missingClasses() {
    return Collections.unmodifiableSortedMap(missingClasses);
  }
}
