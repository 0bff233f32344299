package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.QualifiedNames;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Candidate;
import dev.cajetac.frontend.resolve.Code;
import dev.cajetac.frontend.resolve.Draft;
import dev.cajetac.frontend.resolve.Generator;
import dev.cajetac.frontend.resolve.Members;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.TypeScope;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.TypeSyntax;
import java.util.List;

/** {@code @Encoding(E.class)}: a constructor from bytes and {@code toBytes()}, which call E. */
final class Encodings implements Generator {
  private static final String ENCODING = "Encoding";
  private static final String LITERAL = ".class";

  @Override
  public void declare(Draft type) {
    Annotation cause = type.annotation(ENCODING);
    if (cause == null) {
      return;
    }
    Annotation layout = type.firstAnnotation("BigEndian", "LittleEndian", "HostEndian", "Align");
    if (layout != null) {
      String message = "@Encoding decides the layout of the bytes, so remove @" + layout.name();
      type.report(AnnotationError.ENCODING_CONFLICT.at(layout.span(), message));
    }
    if (!Code.isType(encoderOf(cause))) {
      String message = "@Encoding needs a class, as in `@Encoding(Codec.class)`";
      type.report(AnnotationError.ENCODING_NO_ARG.at(cause.span(), message));
    } else if (type.isAnnotatedClass()) {
      type.add(members(type, encoderOf(cause), new Code(cause.span())));
    }
  }

  private static String encoderOf(Annotation cause) {
    String literal = cause.argument("value");
    return literal.endsWith(LITERAL)
        ? literal.substring(0, literal.length() - LITERAL.length())
        : literal;
  }

  private static Code members(Draft type, String encoder, Code code) {
    String name = type.syntax().name().text();
    if (!type.declares(name, 1)) {
      code.add("public %s(int8[] bytes) {", name)
          .add("%s decoded$ #= %s.decode(bytes);", Spelling.self(type.syntax()), encoder);
      for (Attribute field : Attribute.of(type.syntax())) {
        code.add("this.%s #= decoded$.%s;", field.name(), field.name());
      }
      code.add("}");
    }
    if (!type.declares("toBytes", 0)) {
      code.add("public #int8[] toBytes() { return %s.encode(this); }", encoder);
    }
    return code;
  }

  @Override
  public void check(SourceClass type, List<Diagnostic> found) {
    Annotation cause = type.annotation(ENCODING);
    if (cause == null || !Code.isType(encoderOf(cause))) {
      return;
    }
    String name = Options.className(cause);
    Span span = cause.span();
    if (!(TypeScope.of(type).find(name) instanceof Type.Named encoder)) {
      if (!type.file().mayImport(name)) {
        String message = "there is no class `" + name + "`";
        found.add(AnnotationError.ENCODING_ENCODER_NOT_FOUND.at(span, message));
      }
      return;
    }
    for (TypeSyntax written : ((SourceClass) encoder.symbol()).syntax().interfaces()) {
      if (!(written instanceof TypeSyntax.Named named)
          || !QualifiedNames.lastPart(named.name().text()).equals("Encoder")) {
        continue;
      }
      List<Type> encoded =
          TypeScope.of((SourceClass) encoder.symbol()).resolveAll(named.arguments());
      if (encoded.size() != 1) {
        String message = "`" + name + "` must implement `Encoder<" + type.simpleName() + ">`";
        found.add(AnnotationError.ENCODING_ENCODER_BAD_ARITY.at(span, message));
      } else if (encoded.getFirst() instanceof Type.Named other && !other.symbol().equals(type)) {
        String message = "`" + name + "` encodes `" + other + "`, not `" + type + "`";
        found.add(AnnotationError.ENCODING_ENCODER_T_MISMATCH.at(span, message));
      }
    }
    if (!hasStatic(encoder, "encode")) {
      String message = "`" + name + "` needs a static `encode` with one parameter";
      found.add(AnnotationError.ENCODING_ENCODE_MISSING.at(span, message));
    }
    if (!hasStatic(encoder, "decode")) {
      String message = "`" + name + "` needs a static `decode` with one parameter";
      found.add(AnnotationError.INVALID_ANNOTATION.at(span, message));
    }
  }

  private static boolean hasStatic(Type.Named encoder, String name) {
    for (Candidate candidate : Members.methods(encoder, name)) {
      if (candidate.method().isStatic() && candidate.method().formals().size() == 1) {
        return true;
      }
    }
    return false;
  }
}
