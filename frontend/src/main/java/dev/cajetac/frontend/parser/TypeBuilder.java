package dev.cajetac.frontend.parser;

import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.parser.CajetaParser.*;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.MarkedType;
import dev.cajetac.frontend.syntax.TypeParameter;
import dev.cajetac.frontend.syntax.TypeSyntax;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Builds types and type parameters. */
final class TypeBuilder {
  private final Building b;

  TypeBuilder(Building building) {
    this.b = building;
  }

  MarkedType marked(MarkedTypeContext context) {
    Mark mark =
        context.mark == null
            ? Mark.PLAIN
            : context.mark.getType() == CajetaParser.SHARP ? Mark.OWNED : Mark.BORROWED;
    return new MarkedType(mark, type(context.marked), b.span(context));
  }

  TypeSyntax type(TypeContext context) {
    if (context.element == null) {
      return new TypeSyntax.Function(
          types(context.parameters), marked(context.result), b.span(context));
    }
    return withDimensions(element(context.element), context.dimensions);
  }

  List<TypeSyntax> types(@Nullable TypesContext context) {
    return context == null ? List.of() : types(context.list);
  }

  List<TypeSyntax> types(List<TypeContext> contexts) {
    List<TypeSyntax> types = new ArrayList<>(contexts.size());
    for (TypeContext context : contexts) {
      types.add(type(context));
    }
    return types;
  }

  TypeSyntax element(ElementTypeContext context) {
    if (context.keyword != null) {
      return primitive(context.keyword);
    }
    if (context.wrapped != null) {
      return type(context.wrapped);
    }
    return new TypeSyntax.Named(b.name(context.name), arguments(context.args), b.span(context));
  }

  TypeSyntax primitive(Token keyword) {
    return new TypeSyntax.Primitive(b.text(keyword), b.span(keyword));
  }

  /** The first dimension is the outermost array's. */
  TypeSyntax withDimensions(TypeSyntax element, List<DimensionContext> dimensions) {
    TypeSyntax type = element;
    for (int at = dimensions.size() - 1; at >= 0; at--) {
      ExpressionContext size = dimensions.get(at).size;
      Expression built = size == null ? null : b.expressions.expression(size);
      type = new TypeSyntax.Array(type, built, arraySpan(element, dimensions));
    }
    return type;
  }

  /** The type of {@code heap T[a][b]}, whose brackets hold lengths and not inline sizes. */
  TypeSyntax created(TypeSyntax element, List<DimensionContext> dimensions) {
    TypeSyntax type = element;
    for (int count = 0; count < dimensions.size(); count++) {
      type = new TypeSyntax.Array(type, null, arraySpan(element, dimensions));
    }
    return type;
  }

  private Span arraySpan(TypeSyntax element, List<DimensionContext> dimensions) {
    Span span = b.span(element.span(), dimensions.getLast().stop);
    if (dimensions.size() > Limits.NESTING) {
      throw new SyntaxError(span, "an array has at most " + Limits.NESTING + " dimensions");
    }
    return span;
  }

  List<TypeSyntax> arguments(@Nullable TypeArgumentsContext context) {
    if (context == null) {
      return List.of();
    }
    List<TypeSyntax> arguments = new ArrayList<>(context.list.size());
    for (TypeArgumentContext argument : context.list) {
      arguments.add(argument(argument));
    }
    return arguments;
  }

  private TypeSyntax argument(TypeArgumentContext context) {
    if (context.given != null) {
      b.noteRetired(context.retired);
      return type(context.given);
    }
    Span span = b.span(context);
    if (context.constant != null) {
      return new TypeSyntax.Constant(Literals.integer(span).value().longValue(), span);
    }
    if (context.bound == null) {
      return new TypeSyntax.Wildcard(null, false, span);
    }
    boolean isSuper = context.direction.getType() == CajetaParser.SUPER;
    return new TypeSyntax.Wildcard(type(context.bound), isSuper, span);
  }

  List<TypeParameter> parameters(@Nullable TypeParametersContext context) {
    if (context == null) {
      return List.of();
    }
    List<TypeParameter> parameters = new ArrayList<>(context.list.size());
    for (TypeParameterContext parameter : context.list) {
      b.noteRetired(parameter.retired);
      parameters.add(
          new TypeParameter(
              b.name(parameter.name),
              types(parameter.bounds),
              parameter.fallback == null ? null : argument(parameter.fallback),
              parameter.constant == null ? null : primitive(parameter.constant),
              b.span(parameter)));
    }
    return parameters;
  }
}
