package dev.cajetac.proof.model;

import dev.cajetac.proof.model.Syntax.Action;
import dev.cajetac.proof.model.Syntax.ClassDef;
import dev.cajetac.proof.model.Syntax.Expression;
import dev.cajetac.proof.model.Syntax.Method;
import dev.cajetac.proof.model.Syntax.Statement;
import dev.cajetac.proof.model.Syntax.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Parses by recursive descent. There are no overloads, and every member is qualified. */
final class Reader {
  static final String CONSTRUCTOR = "<init>";
  static final String DESTRUCTOR = "~";

  private static final List<Set<String>> PRECEDENCE =
      List.of(
          Set.of("||"),
          Set.of("&&"),
          Set.of("&"),
          Set.of("==", "!="),
          Set.of("<", "<=", ">", ">="),
          Set.of("+", "-"),
          Set.of("*", "/", "%"));

  /** Words that start an expression, where a type might stand. */
  private static final Set<String> PREFIXES = Set.of("heap", "spawn", "await");

  private final Tokens in;
  private final Set<Integer> statementLines = new HashSet<>();

  Reader(Tokens in) {
    this.in = in;
  }

  Set<Integer> statementLines() {
    return statementLines;
  }

  Map<String, ClassDef> classes() {
    Map<String, ClassDef> classes = new HashMap<>();
    while (!in.at("")) {
      String word = in.next();
      if (word.equals("class") || word.equals("interface") || word.equals("view")) {
        ClassDef declared = classDef();
        classes.put(declared.name(), declared);
      }
    }
    return classes;
  }

  private ClassDef classDef() {
    String name = in.next();
    String parent = null;
    while (!in.accept("{")) {
      if (in.next().equals("extends")) {
        parent = in.next();
      }
    }
    ClassDef declared = new ClassDef(name, parent, new ArrayList<>(), new HashMap<>());
    while (!in.accept("}")) {
      member(declared);
    }
    return declared;
  }

  private void member(ClassDef owner) {
    in.accept("public");
    in.accept("private");
    boolean isStatic = in.accept("static");
    in.accept("async");
    Variable member;
    if (in.at(DESTRUCTOR) || (in.at(owner.name()) && in.peek(1).equals("("))) {
      member = new Variable(in.accept(DESTRUCTOR) ? DESTRUCTOR : CONSTRUCTOR, null, false, false);
      in.next();
    } else {
      member = variable(isStatic);
    }
    if (in.accept(";")) {
      owner.fields().add(member);
      return;
    }
    skipTypeArgument();
    List<Variable> formals = formals();
    if (!in.accept(";")) {
      owner.methods().put(member.name(), new Method(formals, member.marked(), statement()));
    }
  }

  /** The one that may follow a method's name. */
  private void skipTypeArgument() {
    if (in.at("<") && in.peek(2).equals(">") && in.peek(3).equals("(")) {
      in.rewind(in.position() + 3);
    }
  }

  private Variable variable(boolean isStatic) {
    boolean marked = in.accept("#");
    in.accept("^");
    Object zero = in.peek(1).equals("[") ? null : zeroOf(in.peek(0));
    in.skipType();
    return new Variable(in.next(), zero, marked, isStatic);
  }

  private static @Nullable Object zeroOf(String type) {
    return switch (type) {
      case "int8", "int32" -> 0;
      case "boolean" -> false;
      default -> null;
    };
  }

  private List<Variable> formals() {
    List<Variable> formals = new ArrayList<>();
    in.expect("(");
    while (!in.accept(")")) {
      formals.add(variable(false));
      in.accept(",");
    }
    return formals;
  }

  private Statement statement() {
    int line = in.line();
    if (!in.at("{")) {
      statementLines.add(line);
    }
    Action action = action(line);
    return new Statement(line, in.previousLine(), action);
  }

  private List<Statement> statements() {
    List<Statement> statements = new ArrayList<>();
    in.expect("{");
    while (!in.accept("}")) {
      statements.add(statement());
    }
    return statements;
  }

  private Action action(int line) {
    if (in.at("{")) {
      return new Syntax.Block(statements());
    } else if (in.accept("scope")) {
      return new Syntax.Join(statements());
    } else if (in.accept("if")) {
      return new Syntax.If(primary(), statement(), in.accept("else") ? statement() : null);
    } else if (in.accept("while")) {
      return new Syntax.Loop(primary(), statement(), null);
    } else if (in.accept("for")) {
      return forLoop(line);
    } else if (in.accept("try")) {
      return tryStatement();
    }
    Action action = simple();
    in.expect(";");
    return action;
  }

  private Action forLoop(int line) {
    in.expect("(");
    int start = in.position();
    String name = variable(false).name();
    if (in.accept(":")) {
      Expression source = expression();
      in.expect(")");
      return new Syntax.ForEach(name, source, statement());
    }
    in.rewind(start);
    Statement first = statement();
    Expression condition = expression();
    in.expect(";");
    Statement step = new Statement(line, simple());
    in.expect(")");
    return new Syntax.Block(
        List.of(first, new Statement(line, new Syntax.Loop(condition, statement(), step))));
  }

  private Action tryStatement() {
    Statement body = statement();
    boolean catches = in.accept("catch");
    String caught = catches ? formals().getFirst().name() : "";
    return new Syntax.Try(
        body, caught, catches ? statement() : null, in.accept("finally") ? statement() : null);
  }

  private Action simple() {
    if (in.accept("return")) {
      boolean forwards = in.accept("#=");
      return new Syntax.Return(in.at(";") ? null : expression(), forwards);
    } else if (in.accept("throw")) {
      return new Syntax.Throw(expression());
    } else if (in.at("break") || in.at("continue")) {
      return new Syntax.Jump(in.next().equals("break"));
    }
    int start = in.position();
    if (!PREFIXES.contains(in.peek(0)) && in.skipType() && in.atWord()) {
      return new Syntax.Declare(in.next(), assigned());
    }
    in.rewind(start);
    Expression target = expression();
    if (in.at("++") || in.at("--")) {
      String operator = in.next().substring(1);
      return new Syntax.Assign(target, new Syntax.Binary(operator, target, new Syntax.Literal(1)));
    }
    return in.at(";") ? new Syntax.Evaluate(target) : new Syntax.Assign(target, assigned());
  }

  private Expression assigned() {
    if (in.accept("#=")) {
      return new Syntax.Move(expression());
    }
    in.expect("=");
    return expression();
  }

  private Expression expression() {
    Expression condition = binary(0);
    if (!in.accept("?")) {
      return condition;
    }
    Expression then = expression();
    in.expect(":");
    return new Syntax.Choice(condition, then, expression());
  }

  private Expression binary(int level) {
    if (level == PRECEDENCE.size()) {
      return unary();
    }
    Expression left = binary(level + 1);
    while (PRECEDENCE.get(level).contains(in.peek(0))) {
      left = new Syntax.Binary(in.next(), left, binary(level + 1));
    }
    return left;
  }

  private Expression unary() {
    if (in.accept("#")) {
      return new Syntax.Move(unary());
    } else if (in.accept("!")) {
      return new Syntax.Binary("==", unary(), new Syntax.Literal(false));
    } else if (in.accept("spawn")) {
      return new Syntax.Spawn((Syntax.Call) unary());
    } else if (in.accept("await")) {
      return new Syntax.Await(unary());
    } else if (in.at("(") && isType(in.peek(1)) && in.peek(2).equals(")")) {
      in.rewind(in.position() + 3);
      return unary();
    }
    Expression value = primary();
    while (true) {
      if (in.accept(".")) {
        value = new Syntax.Field(value, in.next());
        skipTypeArgument();
      } else if (in.at("(")) {
        value =
            value instanceof Syntax.Name(String name) && isType(name)
                ? new Syntax.View(name, arguments().getFirst())
                : new Syntax.Call(value, arguments());
      } else if (in.accept("[")) {
        value = subscript(value);
      } else {
        return value;
      }
    }
  }

  private static boolean isType(String token) {
    return zeroOf(token) != null || Character.isUpperCase(token.charAt(0));
  }

  private Expression subscript(Expression target) {
    Expression index = expression();
    if (in.accept(":")) {
      return new Syntax.New("Slice", List.of(target, index, closedBy("]")));
    }
    in.expect("]");
    return new Syntax.Index(target, index);
  }

  private Expression closedBy(String closer) {
    Expression inner = expression();
    in.expect(closer);
    return inner;
  }

  private List<Expression> arguments() {
    List<Expression> arguments = new ArrayList<>();
    in.expect("(");
    while (!in.accept(")")) {
      arguments.add(expression());
      in.accept(",");
    }
    return arguments;
  }

  private Expression primary() {
    if (in.at("(") && (in.peek(1).equals(")") || (isWord(in.peek(1)) && isWord(in.peek(2))))) {
      return PREFIXES.contains(in.peek(1)) && in.accept("(") ? closedBy(")") : lambda();
    }
    String token = in.next();
    return switch (token) {
      case "(" -> closedBy(")");
      case "null" -> new Syntax.Literal(null);
      case "true", "false" -> new Syntax.Literal(token.equals("true"));
      case "heap", "stack" -> creation();
      default -> {
        if (token.startsWith("\"")) {
          yield new Syntax.Literal(Thing.string(token.substring(1, token.length() - 1), true));
        }
        yield isWord(token) ? new Syntax.Name(token) : new Syntax.Literal(Integer.valueOf(token));
      }
    };
  }

  private static boolean isWord(String token) {
    return Character.isLetter(token.charAt(0));
  }

  private Expression creation() {
    String type = in.peek(0);
    in.skipType();
    return in.accept("[")
        ? new Syntax.NewArray(closedBy("]"), zeroOf(type))
        : new Syntax.New(type, arguments());
  }

  private Expression lambda() {
    List<Variable> formals = formals();
    in.expect("->");
    int start = in.position();
    Statement body =
        in.at("{") ? statement() : new Statement(in.line(), new Syntax.Return(expression(), false));
    List<String> tokens = in.since(start);
    Set<String> moved = new HashSet<>();
    for (int i = 1; i < tokens.size(); i++) {
      if (tokens.get(i - 1).equals("#")) {
        moved.add(tokens.get(i));
      }
    }
    return new Syntax.Lambda(new Method(formals, false, body), new LinkedHashSet<>(tokens), moved);
  }
}
