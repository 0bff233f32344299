package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Code;
import dev.cajetac.frontend.resolve.Draft;
import dev.cajetac.frontend.resolve.Generator;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.resolve.TypeScope;
import dev.cajetac.frontend.resolve.Types;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code parse<T>} and {@code toBytes<T>} of a class of cajeta-codec, which leaves their bodies to
 * the compiler. They call that library's own reader and writer.
 */
abstract class BinaryFormat implements Generator {
  private final String facade;
  private final String reader;
  private final String writer;

  BinaryFormat(String facade, String reader, String writer) {
    this.facade = facade;
    this.reader = reader;
    this.writer = writer;
  }

  /**
   * The templates {@code parseOne$}, {@code parseAll$}, {@code bytesOfOne$} and {@code
   * bytesOfAll$}, which frame a message or an array of them around {@code read$} and {@code
   * write$}.
   */
  abstract String framing();

  /** Sets a property from the reader {@code from}. */
  abstract void read(Property property, Code code);

  /** Gives a property to the writer {@code to}. */
  abstract void write(Property property, Code code);

  /** The start of a further method of the {@link #framing} that depends on the message. */
  void describe(String method, Type.Named message, Code code) {}

  @Override
  public final void declare(Draft type) {
    if (type.name().equals(facade) && type.canUse(facade + reader)) {
      String simpleName = type.syntax().name().text();
      type.add(
          new Code(type.syntax().name().span())
              .add("private static #T read$<T>(%s from) { return heap T(); }", simpleName + reader)
              .add("private static void write$<T>(%s to, T value) { }", simpleName + writer)
              .add(framing()));
    }
  }

  @Override
  public final @Nullable Code begin(SourceMethod method, TypeScope scope, String profile) {
    if (method.typeParameters().size() != 1
        || !method.owner().name().equals(facade)
        || !method.owner().hasGeneratedMembers()) {
      return null;
    }
    Type type = scope.apply(method.typeParameters().getFirst());
    if (!method.isGenerated()) {
      return entry(method, type);
    }
    if (!(type instanceof Type.Named message)) {
      return null;
    }
    Code code = new Code(message.symbol().span());
    switch (method.name()) {
      case "read$" -> {
        code.add("T made = heap T();");
        Property.of(message).forEach(property -> read(property, code));
        code.add("return #made;");
      }
      case "write$" -> Property.of(message).forEach(property -> write(property, code));
      default -> describe(method.name(), message, code);
    }
    return code;
  }

  private static @Nullable Code entry(SourceMethod method, Type type) {
    List<MethodSymbol.Formal> formals = method.formals();
    boolean parses = method.name().equals("parse") && formals.size() == 2;
    if (!parses && !(method.name().equals("toBytes") && formals.size() == 1)) {
      return null;
    }
    Type message = type instanceof Type.Array array ? array.element() : type;
    Code code = new Code(method.span());
    if (Shape.of(message) != Shape.MESSAGE && !Types.isOpen(message)) {
      return code.refuse(
          method.span(), "`" + method + "` needs a class or an array of one, not `" + type + "`");
    }
    String count = type instanceof Type.Array ? "All$" : "One$";
    String first = formals.getFirst().name();
    return parses
        ? code.add("return #= parse%s<%s>(%s, %s);", count, message, first, formals.get(1).name())
        : code.add("return bytesOf%s<%s>(%s);", count, message, first);
  }
}
