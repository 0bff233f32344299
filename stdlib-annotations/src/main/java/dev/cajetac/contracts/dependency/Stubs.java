package dev.cajetac.contracts.dependency;

import dev.cajetac.frontend.parser.Parser;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.Member;
import dev.cajetac.frontend.syntax.Modifiers;
import dev.cajetac.frontend.syntax.Node;
import dev.cajetac.frontend.syntax.Nodes;
import dev.cajetac.frontend.syntax.Statement;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Finds the methods of the official library whose calls its compiler replaces by name. Their bodies
 * give dummies, and nothing marks them. In doubt a method counts as one: a build then refuses it,
 * where it would otherwise give a wrong answer.
 */
final class Stubs {
  private static final Pattern ADMISSION =
      Pattern.compile(
          "(?i)\\b(intrinsic|stub|placeholder|lowered|intercept|synthesi[sz]e|compiler[-"
              + " ](replace|provide|generate))");

  private final SourceFile file;
  private final StringBuilder text;
  private final boolean fileAdmits;

  private Stubs(SourceFile file) {
    this.file = file;
    text = new StringBuilder(file.text());
    fileAdmits = ADMISSION.matcher(file.text()).find();
  }

  /** The file with {@code ;} for the body of each stub. All else keeps its line and column. */
  static SourceFile withoutBodies(SourceFile file) {
    Stubs stubs = new Stubs(file);
    Parser.parse(file).types().forEach(stubs::visit);
    return new SourceFile(file.name(), stubs.text.toString(), file.origin());
  }

  private void visit(Member.TypeDeclaration type) {
    int commentStart = type.name().span().end();
    for (Member member : type.members()) {
      if (member instanceof Member.TypeDeclaration nested) {
        visit(nested);
      } else if (member instanceof Member.Method method && method.body() != null) {
        String withComment = file.text().substring(commentStart, method.span().end());
        if (isStub(method, method.body(), ADMISSION.matcher(withComment).find())) {
          erase(method.body().span());
        }
      }
      commentStart = member.span().end();
    }
  }

  private boolean isStub(Member.Method method, Statement.Block body, boolean admits) {
    List<Node> nodes = Nodes.all(body);
    if (nodes.stream().anyMatch(Stubs::doesWork)) {
      return false;
    }
    if (method.kind() == Member.Method.Kind.CONSTRUCTOR) {
      // One that ignores its formals cannot be making what was asked for.
      return !method.parameters().isEmpty() && ignoresInputs(nodes);
    }
    return admits || (ignoresInputs(nodes) && (fileAdmits || !isConstantByDesign(method, nodes)));
  }

  private static boolean doesWork(Node node) {
    return node instanceof Expression.Call
        || node instanceof Expression.Invoke
        || node instanceof Statement.While
        || node instanceof Statement.For
        || node instanceof Statement.ForEach
        || node instanceof Statement.Throw;
  }

  /** Whether the body reads nothing but its own locals. */
  private static boolean ignoresInputs(List<Node> nodes) {
    Set<String> locals = new HashSet<>();
    Set<Span> written = new HashSet<>();
    for (Node node : nodes) {
      if (node instanceof Statement.Declaration declaration) {
        declaration.variables().forEach(variable -> locals.add(variable.name().text()));
      } else if (node instanceof Expression.Assign assign) {
        written.add(assign.target().span());
      }
    }
    for (Node node : nodes) {
      boolean reads =
          node instanceof Expression.Identifier name
              ? !locals.contains(name.name())
              : node instanceof Expression.FieldAccess && !written.contains(node.span());
      if (reads) {
        return false;
      }
    }
    return true;
  }

  /** An override, a factory, a setter or a method that gives a value no dummy would have. */
  private static boolean isConstantByDesign(Member.Method method, List<Node> nodes) {
    if (method.modifiers().annotations().stream()
        .anyMatch(it -> it.name().text().equals("Override"))) {
      return true;
    }
    boolean isStatic = method.modifiers().has(Modifiers.Keyword.STATIC);
    return method.parameters().isEmpty()
        && nodes.stream()
            .anyMatch(
                node ->
                    (isStatic && node instanceof Expression.NewObject)
                        || node instanceof Expression.Assign
                        || isTelling(node));
  }

  private static boolean isTelling(Node node) {
    return (node instanceof Expression.IntegerLiteral number
            && number.value().abs().compareTo(BigInteger.ONE) > 0)
        || (node instanceof Expression.FloatLiteral real && real.value() != 0)
        || (node instanceof Expression.StringLiteral string && !string.value().isEmpty());
  }

  private void erase(Span body) {
    for (int at = body.start(); at < body.end(); at++) {
      if (!Character.isWhitespace(text.charAt(at))) {
        text.setCharAt(at, at == body.start() ? ';' : ' ');
      }
    }
  }
}
