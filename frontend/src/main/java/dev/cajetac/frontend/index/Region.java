package dev.cajetac.frontend.index;

import dev.cajetac.frontend.bind.Binder;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.SourceField;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.resolve.TypeScope;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.symbols.Resolution;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.Member;
import dev.cajetac.frontend.syntax.Modifiers.Keyword;
import dev.cajetac.frontend.syntax.Node;
import dev.cajetac.frontend.syntax.Parameter;
import dev.cajetac.frontend.syntax.Statement;
import dev.cajetac.frontend.syntax.Variable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A body, an initializer or a default value, with what its names and written types mean. */
public record Region(Node root, SourceMethod method, Resolution resolution) {
  /** All the code that is written in a class, that of nested classes aside. */
  public static List<Region> of(Program program, SourceClass type) {
    return of(program, type, "");
  }

  /** The same, less the methods whose text lacks a word. */
  static List<Region> of(Program program, SourceClass type, String word) {
    List<Region> regions = new ArrayList<>();
    for (MethodSymbol symbol : type.executables()) {
      SourceMethod method = (SourceMethod) symbol;
      if (method.isGenerated() || !has(method.extent(), word)) {
        continue;
      }
      Statement.Block body = method.syntax().body();
      if (body != null && !body.statements().isEmpty()) {
        regions.add(new Region(body, method, Binder.resolution(program, method)));
      }
      List<Parameter> formals = method.syntax().parameters();
      for (int at = 0; at < formals.size(); at++) {
        Expression value = formals.get(at).defaultValue();
        if (value != null) {
          regions.add(alone(program, method, value, method.formals().get(at).type()));
        }
      }
    }
    addInitializers(program, type, regions);
    return regions;
  }

  static boolean has(Span span, String word) {
    return span.file().text().indexOf(word, span.start(), span.end()) >= 0;
  }

  private static Region alone(Program program, SourceMethod host, Expression value, Type type) {
    return new Region(value, host, Binder.resolution(program, host, value, type));
  }

  private static void addInitializers(Program program, SourceClass type, List<Region> regions) {
    SourceMethod statics = (SourceMethod) type.staticInitializer();
    SourceMethod constructor = initializingConstructor(type);
    for (SourceField field : type.declaredFields()) {
      Variable.Initializer initializer = field.syntax().initializer();
      SourceMethod host = field.isStatic() ? statics : constructor;
      if (initializer != null && host != null && !initializer.operator().isGenerated()) {
        Expression value = initializer.value();
        regions.add(
            field.isStatic()
                ? alone(program, host, value, field.type())
                : new Region(value, host, Binder.resolution(program, host)));
      }
    }
    for (Member member : type.syntax().members()) {
      SourceMethod host = member.modifiers().has(Keyword.STATIC) ? statics : constructor;
      if (member instanceof Member.InitializerBlock block && host != null) {
        regions.add(new Region(block.body(), host, Binder.resolution(program, host)));
      }
    }
  }

  /** One that does not leave the fields to another by {@code this(...)}. */
  private static @Nullable SourceMethod initializingConstructor(SourceClass type) {
    for (SourceMethod constructor : type.constructors()) {
      Statement.Block body = constructor.syntax().body();
      if (body != null
          && !(!body.statements().isEmpty()
              && body.statements().getFirst() instanceof Statement.Evaluate first
              && first.expression() instanceof Expression.Invoke invoke
              && invoke.callee() instanceof Expression.This)) {
        return constructor;
      }
    }
    return null;
  }

  public TypeScope scope() {
    return TypeScope.of(method);
  }
}
