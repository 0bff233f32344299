package dev.cajetac.frontend.symbols;

import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.TypeParameter;

/** What a name stands for. Two symbols are equal if they have one declaration. */
public sealed interface Symbol {
  String name();

  /** The place of the name in its declaration. */
  Span declaration();

  /** A local, a formal or a pattern variable. A capture is the variable that it captures. */
  record Variable(String name, Type type, Span declaration) implements Symbol {
    static Variable of(Local local) {
      return new Variable(local.name(), local.type(), local.span());
    }
  }

  record Field(FieldSymbol field) implements Symbol {
    @Override
    public String name() {
      return field.name();
    }

    @Override
    public Span declaration() {
      return field.span();
    }
  }

  /** A method, an operator or a constructor. */
  record Method(MethodSymbol method) implements Symbol {
    @Override
    public String name() {
      return method.name();
    }

    @Override
    public Span declaration() {
      return method.span();
    }
  }

  record Declared(ClassSymbol type) implements Symbol {
    @Override
    public String name() {
      return type.simpleName();
    }

    @Override
    public Span declaration() {
      return type.span();
    }
  }

  record EnumConstant(SourceClass type, String name) implements Symbol {
    @Override
    public Span declaration() {
      return type.syntax().constants().get(type.enumConstants().indexOf(name)).name().span();
    }
  }

  record TemplateParameter(String name, Span declaration) implements Symbol {
    public static TemplateParameter of(TypeParameter parameter) {
      return new TemplateParameter(parameter.name().text(), parameter.name().span());
    }
  }
}
