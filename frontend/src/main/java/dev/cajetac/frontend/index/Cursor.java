package dev.cajetac.frontend.index;

import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Candidate;
import dev.cajetac.frontend.resolve.Members;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.TypeScope;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.symbols.InSight;
import dev.cajetac.frontend.symbols.Resolution;
import dev.cajetac.frontend.symbols.Symbol;
import dev.cajetac.frontend.syntax.Argument;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.Node;
import dev.cajetac.frontend.syntax.Nodes;
import dev.cajetac.frontend.syntax.Statement;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What could be written at a place. Half-written text must be {@linkplain Mending mended} first.
 */
public final class Cursor {
  /**
   * The call whose arguments are being written.
   *
   * @param chosen null unless the arguments so far fit an overload
   * @param argument the position of the argument at the cursor
   */
  public record OpenCall(
      List<MethodSymbol> overloads, @Nullable MethodSymbol chosen, int argument) {}

  private final int offset;
  private final @Nullable SourceClass type;
  private final @Nullable Region region;

  /** The nodes around the cursor, innermost first. */
  private final List<Node> path;

  public Cursor(FileIndex index, int offset) {
    this.offset = offset;
    type = index.classAt(offset);
    region = index.regionAt(offset);
    path =
        region == null
            ? List.of()
            : Nodes.pathTo(region.root(), new Span(region.root().span().file(), offset, offset))
                .reversed();
  }

  /** The name of a variable, a field or a method that the cursor touches, resolved or not. */
  public @Nullable Span name() {
    Span name =
        switch (path.isEmpty() ? null : path.getFirst()) {
          case Expression.Identifier e -> e.span();
          case Expression.FieldAccess e -> e.name().span();
          case Expression.Call e -> e.name().span();
          case null, default -> null;
        };
    return name != null && name.start() <= offset && offset <= name.end() ? name : null;
  }

  /** What the innermost expression at the cursor calls. */
  public Callee.@Nullable Method callee() {
    return region != null && path.getFirst() instanceof Expression expression
        ? region.resolution().calleeOf(expression)
        : null;
  }

  /** All the symbols that the name at the cursor could become, whatever its first letters are. */
  public List<Symbol> completions() {
    if (region == null) {
      return type == null || isAfterDot() ? List.of() : InSight.types(TypeScope.of(type));
    }
    Expression receiver = receiver();
    Resolution resolution = region.resolution();
    if (receiver != null) {
      boolean isType = resolution.symbolOf(receiver) instanceof Symbol.Declared;
      List<Symbol> members = InSight.members(resolution.typeOf(receiver), isType, region.scope());
      if (receiver instanceof Expression.Identifier root) {
        members.addAll(InSight.intrinsics(root.name(), region.scope()));
      }
      return members;
    }
    if (isAfterDot() || path.getFirst() instanceof Expression.StringLiteral) {
      return List.of();
    }
    List<Symbol> found = new ArrayList<>(resolution.variablesAt(offset));
    found.addAll(InSight.withoutReceiver(region.method()));
    found.addAll(InSight.types(region.scope()));
    return found;
  }

  /** An array has no declaration, and so no symbol for its one member, {@code count}. */
  public boolean isOnArray() {
    Expression receiver = receiver();
    return region != null
        && receiver != null
        && region.resolution().typeOf(receiver) instanceof Type.Array;
  }

  private @Nullable Expression receiver() {
    return switch (path.isEmpty() ? null : path.getFirst()) {
      case Expression.FieldAccess e when offset > e.receiver().span().end() -> e.receiver();
      case Expression.Call e when offset <= e.name().span().end() -> e.receiver();
      case Expression.MethodReference e -> e.receiver();
      case null, default -> null;
    };
  }

  /** With no receiver, such a dot is one in a comment, a number or a package's name. */
  private boolean isAfterDot() {
    return type != null && type.extent().file().text().startsWith(".", offset - 1);
  }

  public @Nullable OpenCall openCall() {
    for (Node node : path) {
      if (region == null || node instanceof Statement.Block) {
        break;
      }
      boolean isBeforeEnd = offset < node.span().end();
      if (node instanceof Expression.Call call
          && isBeforeEnd
          && offset > call.name().span().end()) {
        return describe(region, call, overloads(region, call), call.arguments());
      }
      if (node instanceof Expression.NewObject made
          && isBeforeEnd
          && offset > made.type().span().end()
          && region.scope().resolve(made.type()) instanceof Type.Named named) {
        return describe(region, made, Members.constructors(named), made.arguments());
      }
    }
    return null;
  }

  private static List<Candidate> overloads(Region region, Expression.Call call) {
    List<Type> searched = new ArrayList<>();
    Expression receiver = call.receiver();
    Callee.Method callee = region.resolution().calleeOf(call);
    if (receiver != null) {
      searched.addAll(region.scope().bounds(region.resolution().typeOf(receiver)));
    }
    for (SourceClass at = region.method().owner();
        receiver == null && at != null;
        at = at.outer()) {
      searched.add(at.selfType());
    }
    for (Type type : searched) {
      List<Candidate> found = Members.methods(type, call.name().text());
      if (!found.isEmpty()) {
        return found;
      }
    }
    return callee == null ? List.of() : Members.methods(callee.owner(), callee.symbol().name());
  }

  private OpenCall describe(
      Region region, Expression call, List<Candidate> candidates, List<Argument> arguments) {
    List<MethodSymbol> overloads = new ArrayList<>();
    candidates.forEach(candidate -> overloads.add(candidate.method()));
    String text = call.span().file().text();
    int position = 0;
    while (position < arguments.size() - 1
        && text.indexOf(',', arguments.get(position).value().span().end()) < offset) {
      position++;
    }
    Callee.Method callee = region.resolution().calleeOf(call);
    return new OpenCall(overloads, callee == null ? null : callee.symbol(), position);
  }
}
