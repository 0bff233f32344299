package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Candidate;
import dev.cajetac.frontend.resolve.Invocation;
import dev.cajetac.frontend.resolve.Members;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.SourceField;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Argument;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.Member;
import dev.cajetac.frontend.syntax.Modifiers;
import dev.cajetac.frontend.syntax.Statement;
import dev.cajetac.frontend.syntax.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What runs before a constructor's own statements, and the initializers of statics. */
final class Initializers {
  private final Frame frame;

  Initializers(Frame frame) {
    this.frame = frame;
  }

  static boolean isConstructorCall(Expression.Invoke invoke) {
    return invoke.callee() instanceof Expression.This
        || invoke.callee() instanceof Expression.Super;
  }

  static boolean hasDefaultConstructor(Type.Named type) {
    for (Candidate candidate : Members.constructors(type)) {
      if (Invocation.of(candidate, List.of(), List.of()) != null) {
        return true;
      }
    }
    return false;
  }

  /**
   * Constructs the parents and initializes the fields, and gives the statements that are left.
   *
   * @param withoutFormals the names that a field's initializer sees
   */
  List<Statement> prologue(List<Statement> statements, Variables.Visible withoutFormals) {
    Expression.Invoke explicit =
        !statements.isEmpty()
                && statements.get(0) instanceof Statement.Evaluate first
                && first.expression() instanceof Expression.Invoke invoke
                && isConstructorCall(invoke)
            ? invoke
            : null;
    Expression outer = explicit == null ? null : frame.notes.enter(explicit);
    if (explicit != null && explicit.callee() instanceof Expression.This) {
      construct(
          frame.scope.self(),
          explicit.arguments(),
          frame.method.constructedAncestors(),
          explicit.span());
    } else {
      constructParents(explicit);
      Variables.Visible visible = frame.variables.visible();
      frame.variables.restore(withoutFormals);
      fields(false);
      frame.variables.restore(visible);
    }
    frame.notes.leave(outer, Type.Primitive.VOID);
    return explicit == null ? statements : statements.subList(1, statements.size());
  }

  private void constructParents(Expression.@Nullable Invoke explicit) {
    Type named =
        explicit == null ? null : frame.calls.parentOf((Expression.Super) explicit.callee());
    List<SourceClass> constructed = new ArrayList<>(frame.method.constructedAncestors());
    for (Type supertype : frame.scope.owner().supertypes()) {
      Type parent = frame.scope.apply(supertype);
      SourceClass symbol = SourceClass.of(parent);
      if (symbol != null && constructed.contains(symbol)) {
        continue;
      }
      List<SourceClass> ancestors = classesOf(parent);
      List<SourceClass> shared = new ArrayList<>(ancestors);
      shared.retainAll(constructed);
      if (explicit != null && parent.equals(named)) {
        construct(parent, explicit.arguments(), shared, explicit.span());
      } else if (parent instanceof Type.Named known && hasDefaultConstructor(known)) {
        construct(parent, List.of(), shared, frame.method.span());
      } else {
        continue;
      }
      constructed.addAll(ancestors);
    }
  }

  private static List<SourceClass> classesOf(Type type) {
    List<SourceClass> classes = new ArrayList<>();
    for (Type ancestor : Types.ancestors(type)) {
      SourceClass symbol = SourceClass.of(ancestor);
      if (symbol != null && symbol.kind() != ClassSymbol.Kind.INTERFACE) {
        classes.add(symbol);
      }
    }
    return classes;
  }

  private void construct(
      Type type, List<Argument> arguments, List<SourceClass> constructed, Span span) {
    int mark = frame.cleanups.height();
    List<Actual> actuals = Actual.all(arguments);
    Call call = frame.creations.constructorCall(type, actuals, span);
    if (call == null) {
      frame.creations.refuse((Type.Named) type, actuals, span);
    } else {
      Callee callee = call.callee();
      if (callee instanceof Callee.Method method) {
        SourceMethod symbol = ((SourceMethod) method.symbol()).skipping(constructed);
        callee =
            new Callee.Method(symbol, method.owner(), List.of(), method.parameterTypes(), false);
      }
      frame.creations.run(
          new Call(callee, call.arguments(), call.result(), span),
          frame.expressions.self(null, span));
    }
    frame.cleanups.release(mark, span);
  }

  /** Runs the initializers and initializer blocks of one kind, in the order of the source. */
  void fields(boolean statics) {
    SourceClass owner = frame.scope.owner();
    int next = 0;
    for (Member member : owner.syntax().members()) {
      if (member instanceof Member.InitializerBlock block
          && block.modifiers().has(Modifiers.Keyword.STATIC) == statics) {
        frame.statements.nested(block.body());
      } else if (member instanceof Member.Field declaration) {
        for (int i = 0; i < declaration.variables().size(); i++) {
          SourceField field = owner.declaredFields().get(next++);
          if (field.isStatic() == statics
              && field.needsInitializing()
              && frame.lowerer.constants.valueOf(field, frame) == null) {
            initialize(field);
          }
        }
      }
    }
  }

  private void initialize(SourceField field) {
    int mark = frame.cleanups.height();
    Variable syntax = field.syntax();
    Type type = frame.scope.apply(field.type());
    Operand value =
        frame.conversions.convert(
            Objects.requireNonNull(frame.assignments.initialValue(syntax, type)), type);
    Place place =
        field.isStatic()
            ? new Place.Static(field)
            : new Place.Field(frame.emit.local(frame.expressions.self(null, field.span())), field);
    Variable.Initializer initializer = syntax.initializer();
    boolean transfers =
        initializer == null || initializer.transfers() || Expressions.isMove(initializer.value());
    frame.emit.store(
        place,
        type,
        value,
        transfers,
        initializer == null ? field.span() : initializer.operator(),
        syntax.span());
    frame.cleanups.release(mark, syntax.span());
  }
}
