package dev.cajetac.cli.migrate;

import dev.cajetac.frontend.bind.MethodCode;
import dev.cajetac.frontend.diag.Diagnostic.Edit;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.LanguageRule;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.SourceField;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.symbols.Resolution;
import dev.cajetac.frontend.symbols.Symbol;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.Node;
import dev.cajetac.frontend.syntax.Nodes;
import dev.cajetac.frontend.syntax.Statement;
import dev.cajetac.frontend.syntax.Variable;
import dev.cajetac.lint.fix.Edits;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The edits in one method that no error asks for, and that say what the older text meant. */
final class Respelling {
  private final Program today;
  private final Program older;
  private final MethodCode code;
  private final Resolution resolution;
  private final Rewrites rewrites = new Rewrites();

  Respelling(Program today, Program older, MethodSymbol method) {
    this.today = today;
    this.older = older;
    code = new MethodCode(today, method);
    resolution = code.resolution();
  }

  /** The edits of one element belong together. */
  List<List<Edit>> edits() {
    List<List<Edit>> all = new ArrayList<>();
    for (Node node : code.nodes()) {
      if (node instanceof Expression.Assign assign && !isOverloaded(assign.target())) {
        all.add(
            assign.value() instanceof Expression.Move move
                ? modernMove(assign.operator(), move)
                : copiedString(assign));
      } else if (node instanceof Statement.Declaration declaration) {
        for (Variable variable : declaration.variables()) {
          Variable.Initializer initializer = variable.initializer();
          if (initializer != null && initializer.value() instanceof Expression.Move move) {
            all.add(modernMove(initializer.operator(), move));
          }
        }
      }
    }
    if (!had(LanguageRule.BOOLEAN_IS_NO_INTEGER)) {
      Map<Span, Type> widened = widenedBooleans(older);
      widened.keySet().removeAll(widenedBooleans(today).keySet());
      widened.forEach((value, type) -> all.add(cast(value, type)));
    }
    all.removeIf(List::isEmpty);
    return all;
  }

  private boolean had(LanguageRule rule) {
    return older.dialects().has(rule, code.method().span());
  }

  private boolean isOverloaded(Expression target) {
    return target.unparenthesized() instanceof Expression.Index index
        && !(resolution.typeOf(index.receiver()) instanceof Type.Array);
  }

  /** {@code d = #s} and {@code d #= #s} become {@code d #= s}. */
  private List<Edit> modernMove(Span operator, Expression.Move move) {
    if (mayMoveIntoClosure(move)) {
      return List.of();
    }
    return Rewrites.withSharp(operator, List.of(new Edit(move.span().prefix(1), "")));
  }

  /** Only a {@code #} moves an outer variable into a closure. */
  private boolean mayMoveIntoClosure(Expression.Move move) {
    for (Node outer : code.pathTo(move.span()).reversed()) {
      if (outer instanceof Expression.Lambda) {
        return Nodes.all(move).stream()
            .anyMatch(
                part ->
                    part instanceof Expression.Identifier name
                        && resolution.symbolOf(name) instanceof Symbol.Variable variable
                        && !outer.span().contains(variable.declaration()));
      }
    }
    return false;
  }

  /**
   * Older compilers gave a field or a slot its own copy of a String that was stored with {@code =}.
   */
  private List<Edit> copiedString(Expression.Assign store) {
    Expression value = store.value();
    if (had(LanguageRule.STRING_STORE_BORROWS)
        || store.transfers()
        || resolution.symbolOf(store.target()) instanceof Symbol.Variable
        || !resolution.typeOf(value).isString()
        || !mayBorrow(value)) {
      return List.of();
    }
    if (value.unparenthesized() instanceof Expression.Call || mayGiveTitle(value, store)) {
      return List.of(new Edit(store.operator(), "#="));
    }
    List<Edit> edits = rewrites.storeThroughAlias(code, store);
    return edits.isEmpty()
        ? Rewrites.withSharp(store.operator(), rewrites.copy(code, value))
        : edits;
  }

  private boolean mayBorrow(Expression text) {
    Symbol symbol = resolution.symbolOf(text);
    return switch (text.unparenthesized()) {
      case Expression.StringLiteral literal -> false;
      case Expression.NullLiteral none -> false;
      case Expression.Binary concatenation -> false;
      case Expression.NewObject made -> false;
      case Expression.Move move -> false;
      case Expression.Conditional choice ->
          mayBorrow(choice.ifTrue()) || mayBorrow(choice.ifFalse());
      default ->
          symbol instanceof Symbol.Method called
              ? called.method().resultMark() == Mark.PLAIN
                  || called.method().resultMark() == Mark.BORROWED
              : !(symbol instanceof Symbol.Field(SourceField field)
                  && field.isStatic()
                  && field.isFinal());
    };
  }

  /** Whether it is a variable that has no more need of its title: a plain formal, or a last use. */
  private boolean mayGiveTitle(Expression value, Expression.Assign store) {
    if (!(resolution.symbolOf(value) instanceof Symbol.Variable variable)) {
      return false;
    }
    for (MethodSymbol.Formal formal : code.method().formals()) {
      if (formal.span().equals(variable.declaration()) && formal.mark() != Mark.OWNED) {
        return true;
      }
    }
    for (Node outer : code.pathTo(store.span())) {
      if (repeats(outer) && !outer.span().contains(variable.declaration())) {
        return false;
      }
    }
    return code.nodes().stream()
        .noneMatch(
            node ->
                node.span().start() >= store.span().end()
                    && node instanceof Expression.Identifier name
                    && variable.equals(resolution.symbolOf(name)));
  }

  private static boolean repeats(Node node) {
    return node instanceof Statement.While
        || node instanceof Statement.DoWhile
        || node instanceof Statement.For
        || node instanceof Statement.ForEach;
  }

  /** The booleans that become integers without a cast, and the types that they get. */
  private Map<Span, Type> widenedBooleans(Program program) {
    Map<Span, Type> widened = new LinkedHashMap<>();
    Body method = program.body(code.method());
    for (Body body : method == null ? List.<Body>of() : method.withLambdas()) {
      for (Instruction instruction : body.instructions()) {
        if (instruction instanceof Instruction.Compute compute
            && compute.operator() == Operator.CONVERT
            && compute.operands().getFirst().type() == Type.Primitive.BOOLEAN
            && code.method().extent().contains(compute.span())) {
          widened.put(compute.span(), compute.target().type());
        }
      }
    }
    return widened;
  }

  private List<Edit> cast(Span value, Type type) {
    Node node = code.pathTo(value).getLast();
    boolean isLoose =
        node instanceof Expression.Binary
            || node instanceof Expression.Conditional
            || node instanceof Expression.InstanceOf
            || node instanceof Expression.Assign;
    String cast = "(" + type + ") ";
    return isLoose
        ? List.of(Edits.before(value, cast + "("), Edits.after(value, ")"))
        : List.of(Edits.before(value, cast));
  }
}
