package dev.cajetac.frontend.symbols;

import dev.cajetac.frontend.diag.TypeError;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.Name;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the expressions of one body mean, those of its lambdas included. A constructor's has the
 * fields' initializers too. Syntax is looked up by identity.
 */
public final class Resolution {
  /**
   * Code that has no meaning as far as the declarations show.
   *
   * @param subject the innermost expression around it
   * @param types those on whose declarations the verdict rests
   */
  public record Fault(
      TypeError kind, String reason, Span span, @Nullable Expression subject, List<Type> types) {}

  /** A variable, and the offset at which it goes out of sight. */
  private record Scoped(Local local, int end) {}

  /** Takes notes while a body is walked. Most are never read, so a note is only an append. */
  public static final class Recorder {
    private final List<Object> notes = new ArrayList<>();
    private final List<Scoped> variables = new ArrayList<>();
    private final List<Fault> faults = new ArrayList<>(0);
    private @Nullable Expression current;

    /** Makes an expression the subject of the notes that follow, and gives the earlier subject. */
    public @Nullable Expression enter(Expression expression) {
      Expression outer = current;
      current = expression;
      return outer;
    }

    public void leave(@Nullable Expression outer, @Nullable Type type) {
      note(current, type);
      current = outer;
    }

    public void refersTo(Local variable) {
      note(current, variable);
    }

    public void refersTo(Symbol symbol) {
      note(current, symbol);
    }

    /** Calls that the language makes for a part of the subject are not the subject's own. */
    public void calls(Callee.Method callee, Span span) {
      note(own(span), callee);
    }

    public void calls(Instruction.Call call) {
      note(own(call.span()), call);
    }

    @SuppressWarnings("ReferenceEquality")
    private @Nullable Expression own(Span span) {
      return current != null && current.span() == span ? current : null;
    }

    public void namesType(Expression name, Type type) {
      note(name, type);
      if (type instanceof Type.Named named) {
        note(name, new Symbol.Declared(named.symbol()));
      }
    }

    public void declares(Local variable, Span scopeEnd) {
      variables.add(new Scoped(variable, scopeEnd.end()));
    }

    /** Gives the reason back, for the instruction that stops a build there. */
    public String fault(TypeError kind, String reason, Span span, Type... types) {
      faults.add(new Fault(kind, reason, span, current, List.of(types)));
      return reason;
    }

    private void note(@Nullable Expression subject, @Nullable Object fact) {
      if (subject != null && fact != null) {
        notes.add(subject);
        notes.add(fact);
      }
    }
  }

  private final Recorder recorded;
  private final IdentityHashMap<Object, Type> types = new IdentityHashMap<>();
  private final IdentityHashMap<Object, Symbol> symbols = new IdentityHashMap<>();
  private final IdentityHashMap<Object, Callee.Method> callees = new IdentityHashMap<>();
  private final IdentityHashMap<Object, Instruction.Call> calls = new IdentityHashMap<>();

  public Resolution(Recorder recorded) {
    this.recorded = recorded;
    for (int at = 0; at < recorded.notes.size(); at += 2) {
      Object subject = recorded.notes.get(at);
      switch (recorded.notes.get(at + 1)) {
        case Type type -> types.put(subject, type);
        case Local local -> symbols.put(subject, Symbol.Variable.of(local));
        case Instruction.Call call -> calls.put(subject, call);
        case Callee.Method callee -> {
          callees.put(subject, callee);
          symbols.put(subject, new Symbol.Method(callee.symbol()));
        }
        case Object symbol -> symbols.put(subject, (Symbol) symbol);
      }
    }
  }

  /** The type of a value before any conversion, or the type that a name before a dot means. */
  public Type typeOf(Expression expression) {
    return types.getOrDefault(expression.unparenthesized(), Types.UNKNOWN);
  }

  /** What a name, a field access, a call, a creation or an overloaded operator refers to. */
  public @Nullable Symbol symbolOf(Expression expression) {
    return symbols.get(expression.unparenthesized());
  }

  /** The method that an expression calls or spawns, with its template arguments. */
  public Callee.@Nullable Method calleeOf(Expression expression) {
    return callees.get(expression.unparenthesized());
  }

  /** The instruction of a call; the last one, for code in a {@code finally}. */
  public Instruction.@Nullable Call callOf(Expression expression) {
    return calls.get(expression.unparenthesized());
  }

  /** The variable that a name declares. */
  public @Nullable Local localOf(Name declared) {
    for (Scoped variable : recorded.variables) {
      if (variable.local().span().equals(declared.span())) {
        return variable.local();
      }
    }
    return null;
  }

  /** The formals and locals that the source declares. */
  public Set<Symbol.Variable> variables() {
    Set<Symbol.Variable> all = new LinkedHashSet<>();
    for (Scoped variable : recorded.variables) {
      if (isWritten(variable.local())) {
        all.add(Symbol.Variable.of(variable.local()));
      }
    }
    return all;
  }

  /** The variables in sight at an offset of the file, less those that are shadowed. */
  public Collection<Symbol.Variable> variablesAt(int offset) {
    Map<String, Symbol.Variable> visible = new LinkedHashMap<>();
    for (Scoped variable : recorded.variables) {
      Local local = variable.local();
      if (isWritten(local) && local.span().end() <= offset && offset < variable.end()) {
        visible.put(local.name(), Symbol.Variable.of(local));
      }
    }
    return visible.values();
  }

  private static boolean isWritten(Local local) {
    return !local.span().isGenerated() && local.span().text().equals(local.name());
  }

  /** Those in a {@code finally} come once for each copy of it. */
  public List<Fault> faults() {
    return recorded.faults;
  }
}
