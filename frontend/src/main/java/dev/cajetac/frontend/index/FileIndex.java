package dev.cajetac.frontend.index;

import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.QualifiedNames;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.FileScope;
import dev.cajetac.frontend.resolve.Members;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.SourceField;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.resolve.TypeScope;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.symbols.Resolution;
import dev.cajetac.frontend.symbols.Symbol;
import dev.cajetac.frontend.syntax.AnnotationUse;
import dev.cajetac.frontend.syntax.Argument;
import dev.cajetac.frontend.syntax.CompilationUnit;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.Member;
import dev.cajetac.frontend.syntax.Name;
import dev.cajetac.frontend.syntax.Node;
import dev.cajetac.frontend.syntax.Nodes;
import dev.cajetac.frontend.syntax.TypeParameter;
import dev.cajetac.frontend.syntax.TypeSyntax;
import dev.cajetac.frontend.syntax.WrittenTypes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Every name of one file that has a known meaning, and the code at each place. */
public final class FileIndex {
  private final List<SourceClass> classes = new ArrayList<>();
  private final List<Region> regions = new ArrayList<>();
  private final Map<Span, Mention> mentions = new TreeMap<>();

  /** It resolves the file's bodies, and no others. */
  public FileIndex(Program program, SourceFile file) {
    this(program, program.classes().stream().filter(it -> it.span().file() == file).toList(), "");
  }

  /** A quicker index of one file's classes, which may lack any name but the given one. */
  FileIndex(Program program, List<ClassSymbol> declared, String name) {
    for (ClassSymbol type : declared) {
      classes.add((SourceClass) type);
      if (Region.has(type.extent(), name)) {
        addDeclarations((SourceClass) type);
        regions.addAll(Region.of(program, (SourceClass) type, name));
      }
    }
    regions.forEach(this::addCode);
    if (!classes.isEmpty()) {
      addImports(classes.getFirst().file());
    }
  }

  /**
   * Declarations and uses, in source order. A creation mentions its constructor, if one is written.
   */
  public Collection<Mention> mentions() {
    return mentions.values();
  }

  /** The name at a cursor, which may also stand just after it. */
  public @Nullable Mention mentionAt(int offset) {
    for (Mention mention : mentions.values()) {
      if (covers(mention.span(), offset)) {
        return mention;
      }
    }
    return null;
  }

  public @Nullable Region regionAt(int offset) {
    Region found = null;
    for (Region region : regions) {
      found =
          isNearer(region.root().span(), found == null ? null : found.root().span(), offset)
              ? region
              : found;
    }
    return found;
  }

  /** The innermost class around a place. */
  public @Nullable SourceClass classAt(int offset) {
    SourceClass found = null;
    for (SourceClass type : classes) {
      found = isNearer(type.extent(), found == null ? null : found.extent(), offset) ? type : found;
    }
    return found;
  }

  private static boolean isNearer(Span span, @Nullable Span best, int offset) {
    return covers(span, offset) && (best == null || best.contains(span));
  }

  private static boolean covers(Span span, int offset) {
    return span.start() <= offset && offset <= span.end();
  }

  private void addImports(FileScope file) {
    for (CompilationUnit.Import entry : file.rooted().unit().imports()) {
      SourceClass type = file.table().find(entry.name().text(), file);
      if (type != null) {
        add(entry.name(), new Symbol.Declared(type));
      }
    }
  }

  private void addDeclarations(SourceClass type) {
    add(type.syntax().name(), new Symbol.Declared(type));
    addHeader(type.syntax(), type.syntax().typeParameters(), TypeScope.of(type));
    for (Member.EnumConstant constant : type.syntax().constants()) {
      add(constant.name(), new Symbol.EnumConstant(type, constant.name().text()));
    }
    for (SourceField field : type.declaredFields()) {
      add(field.syntax().name(), new Symbol.Field(field));
    }
    for (Member member : type.syntax().members()) {
      if (member instanceof Member.Field) {
        addHeader(member, List.of(), TypeScope.of(type));
      }
    }
    for (MethodSymbol symbol : type.executables()) {
      SourceMethod method = (SourceMethod) symbol;
      add(method.syntax().name(), new Symbol.Method(method));
      addHeader(method.syntax(), method.syntax().typeParameters(), TypeScope.of(method));
      for (int at = 0; at < method.formals().size(); at++) {
        add(method.syntax().parameters().get(at).name(), formal(method.formals().get(at)));
      }
    }
  }

  private static Symbol formal(MethodSymbol.Formal formal) {
    return new Symbol.Variable(formal.name(), formal.type(), formal.span());
  }

  private void addHeader(Member member, List<TypeParameter> parameters, TypeScope scope) {
    for (TypeParameter parameter : parameters) {
      add(parameter.name(), Symbol.TemplateParameter.of(parameter));
    }
    for (AnnotationUse annotation : member.modifiers().annotations()) {
      addType(annotation.name(), scope);
    }
    addTypes(WrittenTypes.in(member), scope);
  }

  private void addTypes(List<TypeSyntax> types, TypeScope scope) {
    for (TypeSyntax type : types) {
      if (type instanceof TypeSyntax.Named named) {
        addType(named.name(), scope);
      }
    }
  }

  private void addType(Name name, TypeScope scope) {
    TypeParameter parameter = scope.parameter(name.text());
    if (parameter != null) {
      add(name, Symbol.TemplateParameter.of(parameter));
    } else if (scope.find(name.text()) instanceof Type.Named named) {
      add(name, new Symbol.Declared(named.symbol()));
    }
  }

  private void addCode(Region region) {
    Resolution resolution = region.resolution();
    for (Symbol.Variable variable : resolution.variables()) {
      if (region.root().span().contains(variable.declaration())) {
        add(new Name(variable.name(), variable.declaration()), variable);
      }
    }
    for (Node node : Nodes.all(region.root())) {
      if (node instanceof Expression expression) {
        addExpression(expression, resolution);
      }
      addTypes(WrittenTypes.in(node), region.scope());
    }
  }

  private void addExpression(Expression expression, Resolution resolution) {
    Symbol symbol = resolution.symbolOf(expression);
    switch (expression) {
      case Expression.Identifier e -> add(new Name(e.name(), e.span()), symbol);
      case Expression.FieldAccess e -> add(e.name(), symbol);
      case Expression.MethodReference e -> add(e.name(), symbol);
      case Expression.Call e -> {
        add(e.name(), symbol);
        addLabels(e.arguments(), symbol, resolution.typeOf(e));
      }
      case Expression.NewObject e -> {
        if (e.type() instanceof TypeSyntax.Named named
            && symbol != null
            && !symbol.declaration().equals(classSpan(symbol))) {
          add(named.name(), symbol);
        }
        addLabels(e.arguments(), symbol, resolution.typeOf(e));
      }
      case Expression.Invoke e -> {
        if (symbol instanceof Symbol.Method && !(e.callee() instanceof Expression.Call)) {
          add(new Name(symbol.name(), e.callee().span()), symbol);
        }
      }
      case Expression.Aggregate e -> addLabels(e.members(), null, resolution.typeOf(e));
      case Expression.Lambda e -> {
        for (Expression.Capture capture : e.captures()) {
          for (Symbol variable : resolution.variablesAt(e.span().start())) {
            add(capture.name(), variable.name().equals(capture.name().text()) ? variable : null);
          }
        }
      }
      default -> {}
    }
  }

  /** An implicit constructor has the place of its class. */
  private static @Nullable Span classSpan(Symbol symbol) {
    return symbol instanceof Symbol.Method method ? method.method().owner().span() : null;
  }

  /** A label names a formal of the callee, or without one a field of the value that is made. */
  private void addLabels(List<Argument> arguments, @Nullable Symbol callee, Type made) {
    for (Argument argument : arguments) {
      Name label = argument.label();
      if (label != null && callee instanceof Symbol.Method method) {
        for (MethodSymbol.Formal formal : method.method().formals()) {
          add(label, formal.name().equals(label.text()) ? formal(formal) : null);
        }
      } else if (label != null) {
        Members.FoundField found = Members.field(made, label.text());
        add(label, found == null ? null : new Symbol.Field(found.field()));
      }
    }
  }

  /** Of a dotted name, only the last part is the mention. The first meaning of a place stands. */
  private void add(Name name, @Nullable Symbol symbol) {
    Span whole = name.span();
    if (symbol != null && !whole.isGenerated() && whole.start() < whole.end()) {
      int start =
          name.text().contains(".")
              ? whole.end() - QualifiedNames.lastPart(name.text()).length()
              : whole.start();
      Span span = new Span(whole.file(), start, whole.end());
      mentions.putIfAbsent(span, new Mention(span, symbol));
    }
  }
}
