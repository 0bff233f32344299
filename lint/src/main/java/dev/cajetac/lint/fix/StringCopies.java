package dev.cajetac.lint.fix;

import dev.cajetac.frontend.bind.MethodCode;
import dev.cajetac.frontend.diag.Diagnostic.Edit;
import dev.cajetac.frontend.diag.Diagnostic.Fix;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.Node;
import dev.cajetac.frontend.syntax.Statement;
import dev.cajetac.lint.safety.Safety;
import dev.cajetac.lint.story.Death;
import dev.cajetac.lint.story.Trail;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Fixes for Strings. */
final class StringCopies {
  private final FreshNames names;
  private final Safety safety;

  StringCopies(FreshNames names, Safety safety) {
    this.safety = safety;
    this.names = names;
  }

  /** Stores with {@code #=}, which moves a String that has a title and copies any other. */
  @Nullable Fix keep(Trail store, @Nullable MethodCode code, Death death) {
    Edit sharp = Edits.sharpStore(store);
    Operand value = store.operand();
    if (sharp == null || value == null) {
      return null;
    }
    List<Node> path = code == null ? List.of() : code.pathTo(value.span());
    if (code != null && readsSlot(value, path) && !refillsArray(path, death)) {
      return keepCopyOfSlot(sharp, value, code, path);
    }
    // A call's result brings its title along either way.
    boolean isCall = !path.isEmpty() && path.getLast() instanceof Expression.Call;
    return new Fix(
        "store it with `#=`, which keeps the String alive",
        List.of(sharp),
        isCall ? safety.mayCopy(value) : safety.mayHandOn(List.of(value)));
  }

  private static boolean readsSlot(Operand value, List<Node> path) {
    Local source = value.source();
    if (source == null || source.kind() != Local.Kind.TEMPORARY || path.isEmpty()) {
      return false;
    }
    Node read = path.getLast() instanceof Expression e ? e.unparenthesized() : path.getLast();
    return read instanceof Expression.FieldAccess
        || read instanceof Expression.Index
        || read instanceof Expression.Identifier;
  }

  // An array that is about to be replaced has no more use for its titles.
  private static boolean refillsArray(List<Node> path, Death death) {
    String overwritten = death.span().text().split("#?=", 2)[0].strip();
    return path.getLast() instanceof Expression.Index element
        && death.cause() == Death.Cause.OVERWRITE
        && Edits.isSamePlace(overwritten, element.receiver().span().text());
  }

  // `#=` would take the title out of the slot. From an alias it copies, and also accepts null.
  private @Nullable Fix keepCopyOfSlot(Edit sharp, Operand read, MethodCode code, List<Node> path) {
    int size = path.size();
    if (size < 4
        || !(path.get(size - 2) instanceof Expression.Assign assign)
        || !(path.get(size - 3) instanceof Statement.Evaluate statement)
        || !(path.get(size - 4) instanceof Statement.Block block)
        || !Temporaries.isInert(assign.target())) {
      return null;
    }
    Span value = assign.value().span();
    String word = assign.value() instanceof Expression.FieldAccess f ? f.name().text() : "text";
    String name = names.like(word, code.method().extent(), block.span());
    String alias = "String " + name + " = " + value.text() + ";";
    return new Fix(
        "store a copy of the String: `#=` copies from a borrow",
        List.of(
            Edits.before(statement.span(), alias + Edits.separator(statement.span())),
            sharp,
            Edits.replace(value, name)),
        Temporaries.isInert(assign.value()) && safety.mayCopy(read));
  }

  /** Binds a variable to a copy. The String may be null, so this is never safe. */
  @Nullable Fix copy(Trail alias) {
    Operand operand = alias.operand();
    Edit sharp = Edits.sharpStore(alias);
    if (alias.kind() != Trail.Kind.ALIAS
        || operand == null
        || !operand.type().isString()
        || sharp == null) {
      return null;
    }
    return new Fix(
        "keep a copy of the String",
        List.of(sharp, Edits.after(operand.span(), ".clone()")),
        false);
  }
}
