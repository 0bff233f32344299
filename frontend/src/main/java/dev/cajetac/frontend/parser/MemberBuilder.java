package dev.cajetac.frontend.parser;

import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.parser.CajetaParser.*;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.AnnotationUse;
import dev.cajetac.frontend.syntax.Argument;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.Expression.Placement;
import dev.cajetac.frontend.syntax.MarkedType;
import dev.cajetac.frontend.syntax.Member;
import dev.cajetac.frontend.syntax.Member.Method;
import dev.cajetac.frontend.syntax.Member.TypeDeclaration;
import dev.cajetac.frontend.syntax.Modifiers;
import dev.cajetac.frontend.syntax.Name;
import dev.cajetac.frontend.syntax.Parameter;
import dev.cajetac.frontend.syntax.Statement;
import dev.cajetac.frontend.syntax.TypeSyntax;
import dev.cajetac.frontend.syntax.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Builds declarations. One that did not parse is left out; a method keeps its signature. */
final class MemberBuilder {
  private static final Map<String, Integer> KEYWORD_BITS = new HashMap<>();

  static {
    for (Modifiers.Keyword keyword : Modifiers.Keyword.values()) {
      String word = keyword.name().toLowerCase(Locale.ROOT).replace('_', '-');
      KEYWORD_BITS.put(word, keyword.bit());
    }
  }

  private final Building b;

  MemberBuilder(Building building) {
    this.b = building;
  }

  List<Member> members(@Nullable MembersContext context) {
    if (context == null) {
      return List.of();
    }
    List<Member> members = new ArrayList<>(context.list.size());
    for (MemberContext member : context.list) {
      if (member.exception == null && member.declared != null) {
        try {
          members.add(member(member.mods, member.declared, b.span(member)));
        } catch (SyntaxError error) {
          b.abandon(error);
        }
      }
    }
    return members;
  }

  Member member(ModifiersContext mods, DeclarationContext context, Span span) {
    Modifiers modifiers = modifiers(mods);
    if (context.nested != null) {
      return type(modifiers, context.nested, span);
    }
    if (context.initializer != null) {
      return new Member.InitializerBlock(modifiers, b.statements.block(context.initializer), span);
    }
    if (context.fields == null) {
      return method(modifiers, context, span);
    }
    MarkedType type = b.types.marked(context.result);
    if (type.mark() == Mark.BORROWED) {
      throw new SyntaxError(b.span(context.result.mark), "`^` marks only a formal or a result");
    }
    b.noteRetired(context.result.mark);
    return new Member.Field(modifiers, variables(type.type(), context.fields), span);
  }

  TypeDeclaration type(Modifiers modifiers, TypeDeclarationContext context, Span span) {
    TypeDeclaration.Kind kind =
        switch (context.kind.getType()) {
          case CajetaParser.INTERFACE -> TypeDeclaration.Kind.INTERFACE;
          case CajetaParser.RECORD -> TypeDeclaration.Kind.RECORD;
          case CajetaParser.ENUM -> TypeDeclaration.Kind.ENUM;
          case CajetaParser.VIEW -> TypeDeclaration.Kind.VIEW;
          case CajetaParser.ANNOTATION -> TypeDeclaration.Kind.ANNOTATION;
          default -> TypeDeclaration.Kind.CLASS;
        };
    return new TypeDeclaration(
        modifiers,
        kind,
        b.name(context.name),
        b.types.parameters(context.header.generics),
        b.types.types(context.header.parents),
        b.types.types(context.header.interfaces),
        context.constants == null ? List.of() : constants(context.constants),
        members(context.body),
        span);
  }

  private List<Member.EnumConstant> constants(EnumConstantsContext context) {
    List<Member.EnumConstant> constants = new ArrayList<>();
    for (EnumConstantContext constant : context.list) {
      constants.add(
          new Member.EnumConstant(
              b.name(constant.name),
              constant.args == null ? List.of() : b.expressions.arguments(constant.args.list),
              members(constant.body),
              b.span(constant)));
    }
    return constants;
  }

  private Method method(Modifiers modifiers, DeclarationContext context, Span span) {
    Method.Kind kind;
    if (context.result == null) {
      kind = context.destructor == null ? Method.Kind.CONSTRUCTOR : Method.Kind.DESTRUCTOR;
    } else {
      kind = context.operator == null ? Method.Kind.METHOD : Method.Kind.OPERATOR;
    }
    MethodRestContext rest = context.rest;
    if (kind == Method.Kind.DESTRUCTOR && !rest.formals.isEmpty()) {
      throw new SyntaxError(b.span(rest.formals.getFirst()), "a destructor takes no parameters");
    }
    List<Parameter> parameters = new ArrayList<>(rest.formals.size());
    for (ParameterContext formal : rest.formals) {
      if (formal.varargs != null && !formal.equals(rest.formals.getLast())) {
        throw new SyntaxError(b.span(formal.varargs), "only the last formal may have `...`");
      }
      parameters.add(parameter(formal));
    }
    Statement.Block body = rest.body == null ? null : body(rest.body);
    return new Method(
        modifiers,
        kind,
        context.result == null ? null : b.types.marked(context.result),
        kind == Method.Kind.OPERATOR ? operatorName(context) : b.name(context.name),
        b.types.parameters(context.generics),
        parameters,
        b.types.types(rest.thrown),
        body,
        rest.body != null && body == null,
        span);
  }

  private Name operatorName(DeclarationContext context) {
    OperatorSymbolContext symbol = context.symbol;
    StringBuilder name = new StringBuilder("operator");
    for (char c : b.span(symbol).text().toCharArray()) {
      if (c > ' ') {
        name.append(c);
      }
    }
    return new Name(name.toString(), b.span(context.operator, symbol.stop));
  }

  private Statement.@Nullable Block body(MethodBodyContext context) {
    try {
      return context.exception == null ? b.statements.block(context.body) : null;
    } catch (SyntaxError error) {
      b.abandon(error);
      return null;
    }
  }

  Parameter parameter(ParameterContext context) {
    MarkedType type = b.types.marked(context.declared);
    if (!context.dimensions.isEmpty()) {
      TypeSyntax array = b.types.withDimensions(type.type(), context.dimensions);
      type = new MarkedType(type.mark(), array, type.span());
    }
    return new Parameter(
        modifiers(context.mods),
        type,
        context.varargs != null,
        b.name(context.name),
        context.value == null ? null : b.expressions.expression(context.value),
        b.span(context));
  }

  List<Variable> variables(TypeSyntax type, DeclaratorsContext context) {
    List<Variable> variables = new ArrayList<>(context.list.size());
    for (DeclaratorContext declarator : context.list) {
      Variable.Initializer initializer =
          declarator.value == null
              ? null
              : new Variable.Initializer(
                  declarator.operator.getType() == CajetaParser.SHARP_ASSIGN,
                  b.span(declarator.operator),
                  b.expressions.expression(declarator.value));
      variables.add(
          new Variable(
              b.types.withDimensions(type, declarator.dimensions),
              b.name(declarator.name),
              initializer,
              b.span(declarator)));
    }
    return variables;
  }

  Modifiers modifiers(ModifiersContext context) {
    if (context.keywords.isEmpty() && context.annotations.isEmpty()) {
      return Modifiers.NONE;
    }
    int keywords = 0;
    for (Token keyword : context.keywords) {
      keywords |= KEYWORD_BITS.getOrDefault(keyword.getText(), 0);
    }
    List<AnnotationUse> annotations = new ArrayList<>(context.annotations.size());
    for (AnnotationContext annotation : context.annotations) {
      annotations.add(annotation(annotation));
    }
    return new Modifiers(keywords, annotations);
  }

  private AnnotationUse annotation(AnnotationContext context) {
    List<Argument> arguments = new ArrayList<>(context.pairs.size());
    for (AnnotationPairContext pair : context.pairs) {
      arguments.add(new Argument(pair.key == null ? null : b.name(pair.key), value(pair.value)));
    }
    return new AnnotationUse(b.name(context.name), arguments, b.span(context));
  }

  private Expression value(AnnotationValueContext context) {
    if (context.value != null) {
      return b.expressions.expression(context.value);
    }
    if (context.nested != null) {
      AnnotationUse nested = annotation(context.nested);
      TypeSyntax type = new TypeSyntax.Named(nested.name(), List.of(), nested.name().span());
      return new Expression.Aggregate(Placement.NONE, type, nested.arguments(), nested.span());
    }
    List<Argument> elements = new ArrayList<>(context.list.size());
    for (AnnotationValueContext element : context.list) {
      elements.add(new Argument(null, value(element)));
    }
    return new Expression.Aggregate(Placement.NONE, null, elements, b.span(context));
  }
}
