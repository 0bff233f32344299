package dev.cajetac.frontend.resolve;

import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.parser.Parser;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.CompilationUnit;
import dev.cajetac.frontend.syntax.Member;
import dev.cajetac.frontend.syntax.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Text that a {@link Generator} writes. Every report shows a place in it as its anchor. */
public final class Code {
  /** What is wrong with the user's declarations. Only a build that reaches the code says so. */
  public record Fault(Span span, String reason) {}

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
