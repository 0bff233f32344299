package dev.cajetac.lint.summary;

import dev.cajetac.contracts.model.Effect;
import dev.cajetac.contracts.model.Effect.Verb;
import dev.cajetac.contracts.model.Effects;
import dev.cajetac.contracts.model.Outcomes;
import dev.cajetac.contracts.model.Path;
import dev.cajetac.contracts.model.Step;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.MethodSymbol.Formal;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.lint.rules.AnnotationNames;
import dev.cajetac.lint.story.Trail;
import dev.cajetac.lint.summary.Summary.Entry;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The summaries of callees that have neither a body nor a contract, and what annotations add. */
public final class Assumptions {
  public static final Summary INTRINSIC = Summary.of(Effects.NONE, false);

  private static final Step KEPT = Step.field("kept", Step.HIDDEN);

  private Assumptions() {}

  /** The package of a type that is missing together with the library that declares it. */
  public static @Nullable String missingPackage(Type type) {
    if (!(type instanceof Type.Opaque opaque) || opaque.name().startsWith("cajeta.")) {
      return null;
    }
    int dot = opaque.name().lastIndexOf('.');
    return dot < 0 ? null : opaque.name().substring(0, dot);
  }

  /** It keeps no object and may keep any closure, unless there is nothing to go by at all. */
  public static Summary ofUnresolved(Callee.Unresolved callee, List<Operand> arguments) {
    Type owner = callee.owner();
    boolean isOutOfSight =
        missingPackage(owner) != null
            || (owner instanceof Type.Opaque opaque && opaque.name().equals("?"));
    SummaryBuilder builder = unknown();
    for (int i = 0; i < arguments.size(); i++) {
      if (arguments.get(i) instanceof Operand.Move) {
        loseTitle(builder, i);
      }
      if (!isOutOfSight && arguments.get(i).type() instanceof Type.Function) {
        expose(builder, i);
      }
    }
    return builder.build();
  }

  public static Summary ofUnknownClosure(int parameters) {
    SummaryBuilder builder = unknown();
    for (int i = 1; i < parameters; i++) {
      loseTitle(builder, i);
    }
    return builder.build();
  }

  /** A method that is only declared: S2's annotations, and S1c for closures that have none. */
  public static Summary ofDeclaration(MethodSymbol method) {
    SummaryBuilder builder = unknown();
    List<Formal> formals = method.formals();
    for (int i = 0; i < formals.size(); i++) {
      Formal formal = formals.get(i);
      int parameter = parameterOf(method, i);
      if (!formal.type().isReference()) {
        continue;
      }
      if (formal.annotation(AnnotationNames.STORES) != null || formal.mark() == Mark.BORROWED) {
        keep(builder, method, formal, parameter);
      } else if (formal.type() instanceof Type.Function type
          && formal.annotation(AnnotationNames.CALLS) != null) {
        List<Path> arguments = Collections.nCopies(type.parameters().size(), Path.CONSTANT);
        builder.add(
            Entry.of(Effect.calls(Path.parameter(parameter), arguments), Outcomes.RETURNED, null));
      } else {
        loseTitle(builder, parameter);
        if (formal.type() instanceof Type.Function) {
          expose(builder, parameter);
        }
      }
    }
    if (!method.isStatic() && keepsInReceiver(method)) {
      Path kept = Path.parameter(0).then(KEPT).then(Step.SOME_ELEMENT);
      builder.add(Entry.of(Effect.of(Verb.READS, kept), Outcomes.RETURNED, null));
    }
    return builder.build();
  }

  // Nothing says which method reads what another stored, so any that takes no argument to store
  // may.
  private static boolean keepsInReceiver(MethodSymbol method) {
    for (MethodSymbol sibling : method.owner().methods()) {
      for (Formal formal : sibling.formals()) {
        if (!sibling.equals(method)
            && (formal.annotation(AnnotationNames.STORES) != null
                || formal.mark() == Mark.BORROWED)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Adds the {@code @stores} that the inferred effects do not already show. */
  public static Summary withAnnotations(MethodSymbol method, Summary inferred) {
    SummaryBuilder builder = null;
    List<Formal> formals = method.formals();
    for (int i = 0; i < formals.size(); i++) {
      Formal formal = formals.get(i);
      int parameter = parameterOf(method, i);
      if (formal.annotation(AnnotationNames.STORES) != null
          && formal.type().isReference()
          && inferred.storeOf(parameter) == null) {
        if (builder == null) {
          builder = new SummaryBuilder();
          builder.addAlternative(inferred);
        }
        keep(builder, method, formal, parameter);
      }
    }
    return builder == null ? inferred : builder.build();
  }

  /** A library's container of numbers: its elements are copied, and never dropped. */
  public static Summary withoutElements(Summary generic) {
    SummaryBuilder builder = new SummaryBuilder();
    builder.addAlternative(generic);
    builder.removeIf(
        effect ->
            effect.verb() == Verb.DANGLES
                || (effect.subject().last() != null
                    && Objects.requireNonNull(effect.subject().last()).isElement()));
    return builder.build();
  }

  public static int parameterOf(MethodSymbol method, int formal) {
    return method.isStatic() ? formal : formal + 1;
  }

  private static void keep(
      SummaryBuilder builder, MethodSymbol method, Formal formal, int parameter) {
    Path holder = Path.parameter(0);
    if (method.isStatic() && method.resultMark() == Mark.OWNED) {
      holder = Path.fresh(1);
      builder.add(Entry.of(Effect.store(true, holder, Path.RESULT), Outcomes.RETURNED, null));
    } else if (method.isStatic()) {
      holder = Path.STATIC.then(Step.field(method.owner().name() + ".kept", 0));
    }
    Path slot = holder.then(KEPT).then(Step.SOME_ELEMENT);
    Effect store = Effect.store(formal.mark() != Mark.BORROWED, Path.parameter(parameter), slot);
    builder.add(
        Entry.of(
            store,
            Outcomes.RETURNED,
            Trail.of(Trail.Kind.DECLARED, formal.extent(), formal.name(), null)));
  }

  private static SummaryBuilder unknown() {
    SummaryBuilder builder = new SummaryBuilder();
    builder.addAlternative(Outcomes.RETURNED, List.of());
    builder.markUnknownCode();
    return builder;
  }

  private static void loseTitle(SummaryBuilder builder, int parameter) {
    Effect lost = Effect.store(true, Path.parameter(parameter), Path.ELSEWHERE);
    builder.add(Entry.of(lost, Outcomes.RETURNED, null));
  }

  private static void expose(SummaryBuilder builder, int parameter) {
    Effect kept = Effect.store(false, Path.parameter(parameter), Path.ELSEWHERE);
    builder.add(Entry.of(kept, Outcomes.RETURNED, null));
  }
}
