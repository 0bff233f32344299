package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Candidate;
import dev.cajetac.frontend.resolve.Members;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.resolve.Substitution;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.symbols.Symbol;
import dev.cajetac.frontend.syntax.Argument;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.Modifiers;
import dev.cajetac.frontend.syntax.Name;
import dev.cajetac.frontend.syntax.Parameter;
import dev.cajetac.frontend.syntax.Statement;
import dev.cajetac.frontend.syntax.TypeSyntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lambdas and method references. */
final class Closures {
  private static final String RECEIVER = "receiver$";

  private final Frame frame;

  Closures(Frame frame) {
    this.frame = frame;
  }

  Operand lambda(Expression.Lambda lambda, @Nullable Type expected) {
    Type.Function target =
        expected instanceof Type.Function function
                && function.parameters().size() == lambda.parameters().size()
            ? function
            : null;
    Frame inner = new Frame(frame, false);
    Body body = inner.functions.lambda(lambda, target);
    if (inner.tasks.lacksGroup()) {
      inner = new Frame(frame, true);
      body = inner.functions.lambda(lambda, target);
    }
    List<Operand> captured = new ArrayList<>();
    for (Variables.Capture capture : inner.variables.captures()) {

      captured.add(
          capture.moves && frame.variables.canOwn(capture.outer)
              ? new Operand.Move(capture.outer, capture.use)
              : new Operand.Lend(capture.outer, capture.use));
    }
    List<Type> parameters = new ArrayList<>();
    for (Local parameter : body.parameters()) {
      parameters.add(parameter.type());
    }
    Local closure =
        frame.ir.newTemporary(
            new Type.Function(parameters, body.result(), body.resultMark()), lambda.span());
    frame.ir.add(new Instruction.NewClosure(closure, body, captured, lambda.span()));
    return frame.emit.fresh(closure, lambda.span());
  }

  /** A reference is the lambda that passes its arguments on, each with its title. */
  Operand reference(Expression.MethodReference reference, @Nullable Type expected) {
    Span span = reference.span();
    Variables.Visible visible = frame.variables.visible();
    Type owner = frame.names.asType(reference.receiver());
    boolean isBound = owner == null;
    Expression receiver = reference.receiver();
    if (owner == null) {
      Local object = frame.emit.local(frame.expressions.read(receiver, null));
      owner = object.type();
      if (object.kind() == Local.Kind.TEMPORARY) {
        frame.variables.declareUnowned(RECEIVER, object);
        receiver = new Expression.Identifier(RECEIVER, receiver.span());
      }
    }
    boolean constructs = reference.name().text().equals("heap");
    Type.Function wanted = expected instanceof Type.Function function ? function : null;
    Candidate method = choose(owner, reference.name().text(), isBound, wanted);
    if (method != null) {
      frame.notes.refersTo(new Symbol.Method(method.method()));
    }
    boolean takesReceiver =
        !isBound && !constructs && method != null && !method.method().isStatic();
    Type.Function type =
        wanted != null || method == null
            ? wanted
            : typeOf(method, takesReceiver ? owner : null, constructs);
    List<Parameter> parameters = new ArrayList<>();
    List<Argument> arguments = new ArrayList<>();
    for (int i = 0; type != null && i < type.parameters().size(); i++) {
      parameters.add(
          new Parameter(Modifiers.NONE, null, false, new Name("argument$" + i, span), null, span));
      Expression name = new Expression.Identifier("argument$" + i, span);
      if (i == 0 && takesReceiver) {
        receiver = name;
      } else {
        arguments.add(new Argument(null, new Expression.Move(name, span)));
      }
    }
    Expression body =
        constructs
            ? new Expression.NewObject(
                Expression.Placement.HEAP, typeSyntax(receiver), arguments, null, span)
            : new Expression.Call(receiver, reference.name(), List.of(), arguments, span);
    Operand closure =
        lambda(
            new Expression.Lambda(List.of(), parameters, new Statement.Evaluate(body, span), span),
            type);
    frame.variables.restore(visible);
    return closure;
  }

  private TypeSyntax typeSyntax(Expression type) {
    if (type instanceof Expression.TypeName name) {
      return name.type();
    }
    String path = Objects.requireNonNullElse(frame.names.path(type), "?");
    return new TypeSyntax.Named(new Name(path, type.span()), List.of(), type.span());
  }

  private @Nullable Candidate choose(
      Type owner, String name, boolean isBound, Type.@Nullable Function wanted) {
    boolean constructs = name.equals("heap");
    List<Candidate> candidates =
        constructs && owner instanceof Type.Named named
            ? Members.constructors(named)
            : frame.calls.candidates(owner, name);
    for (Candidate candidate : candidates) {
      int receivers = isBound || constructs || candidate.method().isStatic() ? 0 : 1;
      if (wanted == null
          || wanted.parameters().size() == receivers + candidate.method().formals().size()) {
        return candidate;
      }
    }
    return null;
  }

  private static Type.Function typeOf(
      Candidate candidate, @Nullable Type receiver, boolean constructs) {
    SourceMethod method = candidate.method();
    Substitution values =
        Substitution.of(candidate.owner()).with(method.typeParameters(), List.of());
    List<Type> parameters = new ArrayList<>();
    if (receiver != null) {
      parameters.add(receiver);
    }
    for (MethodSymbol.Formal formal : method.formals()) {
      parameters.add(values.apply(formal.type()));
    }
    return constructs
        ? new Type.Function(parameters, candidate.owner(), Mark.OWNED)
        : new Type.Function(parameters, values.apply(method.result()), method.resultMark());
  }
}
