package dev.cajetac.frontend.resolve;

import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.parser.Parser;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.CompilationUnit;
import dev.cajetac.frontend.syntax.Member;
import dev.cajetac.frontend.syntax.Statement;
import dev.cajetac.frontend.syntax.TypeSyntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Text that a {@link Generator} writes. Every report shows a place in it as its anchor. */
public final class Code {
  /** What is wrong with the user's declarations. Only a build that reaches the code says so. */
  public record Fault(Span span, String reason) {}

  /** In {@linkplain Generator#wrap wrapping} code, the statement that runs what is wrapped. */
  public static final String BODY = "body$();";

  /** With an index after it, the name of a quoted type. */
  static final String QUOTED = "Quoted$";

  private static final String HOLE = "%s";

  private final Span anchor;
  private final StringBuilder text = new StringBuilder();
  private final List<Type> quoted = new ArrayList<>();
  private final List<Fault> faults = new ArrayList<>();

  /** The anchor is the annotation or the declaration that causes the code. */
  public Code(Span anchor) {
    this.anchor = anchor.shown();
  }

  /** Adds text, with a value for each {@code %s}. A {@link Type} is {@linkplain #quote quoted}. */
  public Code add(String template, Object... values) {
    int done = 0;
    for (Object value : values) {
      int hole = template.indexOf(HOLE, done);
      text.append(template, done, hole).append(value instanceof Type type ? quote(type) : value);
      done = hole + HOLE.length();
    }
    text.append(template, done, template.length()).append('\n');
    return this;
  }

  /** A name that means exactly this type, whatever the code's file imports or hides. */
  public String quote(Type type) {
    if (!quoted.contains(type)) {
      quoted.add(type);
    }
    return QUOTED + quoted.indexOf(type);
  }

  /** The string literal with this value. */
  public static String literal(String value) {
    String escaped = value.replace("\\", "\\\\").replace("\"", "\\\"");
    return '"' + escaped.replace("\n", "\\n").replace("\r", "\\r") + '"';
  }

  public static boolean isBody(Statement statement) {
    return statement.span().isGenerated() && statement.span().text().equals(BODY);
  }

  /** Whether a user's text can stand in code as the name of a method. */
  public static boolean isName(String text) {
    return soleMember("void " + text + "();") instanceof Member.Method method
        && method.name().text().equals(text);
  }

  /** Whether a user's text can stand in code as a named type. */
  public static boolean isType(String text) {
    return soleMember(text + " field;") instanceof Member.Field field
        && field.variables().getFirst().type() instanceof TypeSyntax.Named;
  }

  private static @Nullable Member soleMember(String text) {
    String source = "class Holder {" + text + "}";
    CompilationUnit unit = Parser.parse(new SourceFile("", source, SourceFile.Origin.STDLIB));
    List<Member> members =
        unit.diagnostics().isEmpty() ? unit.types().getFirst().members() : List.of();
    return members.size() == 1 ? members.getFirst() : null;
  }

  public Code refuse(Span span, String reason) {
    faults.add(new Fault(span, reason));
    return this;
  }

  public Span anchor() {
    return anchor;
  }

  public List<Fault> faults() {
    return faults;
  }

  List<Type> quoted() {
    return quoted;
  }

  public List<Statement> statements() {
    Member.Method holder = (Member.Method) parse("Holder", "void run() {" + text + "}").getFirst();
    return Objects.requireNonNull(holder.body()).statements();
  }

  List<Member> members(String className) {
    return parse(className, text);
  }

  private List<Member> parse(String className, CharSequence members) {
    String source = "class " + className + " {" + members + "}";
    CompilationUnit unit = Parser.parse(SourceFile.generated(source, anchor));
    if (!unit.diagnostics().isEmpty()) {
      throw new IllegalStateException(unit.diagnostics().getFirst().message() + " in " + source);
    }
    return unit.types().getFirst().members();
  }
}
