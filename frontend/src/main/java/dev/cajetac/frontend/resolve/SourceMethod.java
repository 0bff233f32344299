package dev.cajetac.frontend.resolve;

import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.MarkedType;
import dev.cajetac.frontend.syntax.Member;
import dev.cajetac.frontend.syntax.Modifiers;
import dev.cajetac.frontend.syntax.Name;
import dev.cajetac.frontend.syntax.Parameter;
import dev.cajetac.frontend.syntax.StackResults;
import dev.cajetac.frontend.syntax.Statement;
import dev.cajetac.frontend.syntax.TypeSyntax;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A method and its syntax, which is made up for an implicit one. */
public final class SourceMethod implements MethodSymbol {
  private final SourceClass owner;
  private Member.Method syntax;
  private final String name;
  private final boolean isStatic;
  private Span span;
  private boolean hasBody;
  private final Kind kind;
  private List<Annotation> annotations;
  private final List<Type.Variable> typeParameters;
  private final List<SourceClass> constructedAncestors;
  private final List<Type> quoted;
  private final Map<List<SourceClass>, SourceMethod> variants = new HashMap<>(0);
  private volatile @Nullable List<Formal> formals;
  private volatile @Nullable Type result;

  SourceMethod(SourceClass owner, Member.Method syntax, List<Type> quoted) {
    this(owner, syntax, kindOf(syntax), List.of(), quoted);
  }

  private SourceMethod(
      SourceClass owner,
      Member.Method syntax,
      Kind kind,
      List<SourceClass> constructedAncestors,
      List<Type> quoted) {
    this.quoted = quoted;
    this.owner = owner;
    this.syntax = syntax;
    this.kind = kind;
    this.constructedAncestors = constructedAncestors;
    // These are asked for at every call, long after the syntax has left the processor's cache.
    name = syntax.name().text();
    isStatic = has(Modifiers.Keyword.STATIC) || kind == Kind.STATIC_INITIALIZER || owner.isScript();
    span = syntax.name().span().shown();
    hasBody = syntax.body() != null;
    annotations = Annotations.of(syntax.modifiers());
    typeParameters =
        syntax.typeParameters().isEmpty()
            ? List.of()
            : Types.variables(syntax.typeParameters(), owner.name() + "." + syntax.name().text());
  }

  private static Kind kindOf(Member.Method syntax) {
    if (syntax.kind() == Member.Method.Kind.CONSTRUCTOR) {
      return Kind.CONSTRUCTOR;
    }
    return syntax.kind() == Member.Method.Kind.DESTRUCTOR ? Kind.DESTRUCTOR : Kind.METHOD;
  }

  /** A default constructor or a static initializer: its body is empty as written. */
  static SourceMethod implicit(SourceClass owner, Kind kind) {
    Member.Method syntax =
        new Member.Method(
            Modifiers.NONE,
            Member.Method.Kind.CONSTRUCTOR,
            null,
            new Name(kind == Kind.CONSTRUCTOR ? owner.simpleName() : "static", owner.span()),
            List.of(),
            List.of(),
            List.of(),
            new Statement.Block(List.of(), owner.extent()),
            false,
            owner.span());
    return new SourceMethod(owner, syntax, kind, List.of(), List.of());
  }

  /**
   * This constructor for an object in which some ancestors are constructed already, as the shared
   * one of a diamond is when the second parent's turn comes.
   */
  public synchronized SourceMethod skipping(List<SourceClass> constructed) {
    if (constructed.isEmpty()) {
      return this;
    }
    SourceMethod variant = variants.get(constructed);
    if (variant == null) {
      variant = new SourceMethod(owner, syntax, kind, constructed, quoted);
      variants.put(constructed, variant);
    }
    return variant;
  }

  SourceMethod copyFor(SourceClass earlierOwner) {
    return new SourceMethod(earlierOwner, syntax, kind, constructedAncestors, quoted);
  }

  synchronized void revise(Member.Method edited) {
    syntax = edited;
    span = edited.name().span().shown();
    hasBody = edited.body() != null;
    annotations = Annotations.of(edited.modifiers());
    formals = null;
    for (SourceMethod variant : variants.values()) {
      variant.revise(edited);
    }
  }

  public List<SourceClass> constructedAncestors() {
    return constructedAncestors;
  }

  public Member.Method syntax() {
    return syntax;
  }

  /** The types that its text {@linkplain Code#quote quotes}. */
  List<Type> quoted() {
    return quoted;
  }

  public boolean isGenerated() {
    return extent().isGenerated();
  }

  /** Whether it is a default constructor or a static initializer. */
  public boolean isImplicit() {
    return kind != Kind.METHOD && extent().equals(owner.span());
  }

  private boolean has(Modifiers.Keyword keyword) {
    return syntax.modifiers().has(keyword);
  }

  public boolean isAbstract() {
    return !hasBody() && (has(Modifiers.Keyword.ABSTRACT) || isInInterface());
  }

  private boolean isInInterface() {
    return owner.kind() == ClassSymbol.Kind.INTERFACE;
  }

  /** Whether a subtype can override it. */
  public boolean isVirtual() {
    return kind == Kind.METHOD
        && !isStatic()
        && !isPrivate()
        && !has(Modifiers.Keyword.FINAL)
        && typeParameters.isEmpty()
        && (owner.kind() == ClassSymbol.Kind.CLASS || isInInterface());
  }

  public boolean isVarargs() {
    return !syntax.parameters().isEmpty() && syntax.parameters().getLast().isVarargs();
  }

  /** Whether it has a {@code return stack ...}. It reads the whole body. */
  public boolean returnsStack() {
    Statement.Block body = syntax.body();
    return body != null && StackResults.occurIn(body);
  }

  /** Whether this is the body of a script, which may end without a result. */
  public boolean isScriptEntry() {
    return owner.isScript() && span().start() == span().end();
  }

  @Override
  public List<Formal> formals() {
    List<Formal> known = formals;
    if (known == null) {
      known = new ArrayList<>();
      TypeScope scope = TypeScope.of(this);
      for (Parameter parameter : syntax.parameters()) {
        MarkedType written = parameter.type();
        Type type = written == null ? Types.UNKNOWN : scope.resolve(written.type());
        known.add(
            new Formal(
                parameter.name().text(),
                parameter.isVarargs() ? new Type.Array(type) : type,
                written == null ? Mark.PLAIN : written.mark(),
                Annotations.of(parameter.modifiers()),
                parameter.name().span(),
                parameter.span()));
      }
      formals = known;
    }
    return known;
  }

  @Override
  public Type result() {
    Type known = result;
    if (known == null) {
      MarkedType written = syntax.result();
      known = written == null ? Type.Primitive.VOID : TypeScope.of(this).resolve(written.type());
      result = known;
    }
    return known;
  }

  @Override
  public Mark resultMark() {
    MarkedType written = syntax.result();
    return written == null ? Mark.PLAIN : written.mark();
  }

  @Override
  public String signature() {
    StringBuilder text = new StringBuilder(isStatic() ? "static " : "");
    if (kind == Kind.METHOD) {
      text.append(resultMark().spell(result())).append(' ');
    }
    text.append(kind == Kind.DESTRUCTOR ? "~" : "").append(name());
    for (int i = 0; i < typeParameters.size(); i++) {
      TypeSyntax constantType = syntax.typeParameters().get(i).constantType();
      text.append(i == 0 ? "<" : ", ");
      text.append(constantType == null ? "" : constantType.span().text() + " ");
      text.append(typeParameters.get(i)).append(i == typeParameters.size() - 1 ? ">" : "");
    }
    return text.append('(').append(String.join(", ", spelledFormals())).append(')').toString();
  }

  /** Each as the {@link #signature} has it. */
  public List<String> spelledFormals() {
    List<String> all = new ArrayList<>();
    for (int i = 0; i < formals().size(); i++) {
      all.add(spell(formals().get(i), syntax.parameters().get(i)));
    }
    return all;
  }

  private static String spell(Formal formal, Parameter written) {
    String type =
        written.isVarargs() && formal.type() instanceof Type.Array array
            ? formal.mark().spell(array.element()) + "..."
            : formal.mark().spell(formal.type());
    Expression value = written.defaultValue();
    String suffix =
        value == null ? "" : " = " + value.span().text().replace('\r', ' ').replace('\n', ' ');
    return type + " " + formal.name() + suffix;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public SourceClass owner() {
    return owner;
  }

  @Override
  public Kind kind() {
    return kind;
  }

  @Override
  public List<Type.Variable> typeParameters() {
    return typeParameters;
  }

  @Override
  public boolean isStatic() {
    return isStatic;
  }

  @Override
  public boolean isPublic() {
    return has(Modifiers.Keyword.PUBLIC)
        || isInInterface()
        || (kind == Kind.CONSTRUCTOR && isImplicit());
  }

  @Override
  public boolean isPrivate() {
    return has(Modifiers.Keyword.PRIVATE);
  }

  @Override
  public boolean hasBody() {
    return hasBody;
  }

  @Override
  public Span span() {
    return span;
  }

  @Override
  public Span extent() {
    return syntax.span();
  }

  @Override
  public List<Annotation> annotations() {
    return annotations;
  }

  @Override
  public String toString() {
    return owner.name() + (kind == Kind.DESTRUCTOR ? ".~" : ".") + name();
  }
}
