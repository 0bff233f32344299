package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.model.LanguageRule;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Members;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.StackResults;
import java.util.List;
import java.util.function.UnaryOperator;

/** The returns that give the caller a copy of a value that the method only borrows. */
final class Results {
  private static final String CLONE = "clone";

  private final Frame frame;
  private boolean copiesLent;

  Results(Frame frame) {
    this.frame = frame;
  }

  /** For a method with {@link LentResults}. */
  void copyWhatIsLent() {
    copiesLent = true;
  }

  /** The operand of {@code return #s} through {@code #String}. Any other value stays as it is. */
  Operand moved(Operand value) {
    if (!(value instanceof Operand.Move)
        || !value.type().isString()
        || !frame.has(LanguageRule.MOVED_STRING_IS_COPIED)) {
      return value;
    }
    return ownedOrCopied(
        value,
        lent -> frame.emit.compute(value.type(), Operator.CONCAT, List.of(lent), value.span()));
  }

  /** The operand of a plain {@code return}. It changes only in a method that returns by value. */
  Operand plain(Expression expression, Operand value) {
    return copiesLent && value.source() != null && !StackResults.isStackObject(expression)
        ? ownedOrCopied(value, this::shallowCopy)
        : value;
  }

  /** A call of {@code clone} weakens the proofs of a whole program, so it is the last resort. */
  private Operand shallowCopy(Operand original) {
    Type.Named type = (Type.Named) frame.jumps.result();
    // A project may bring an `Object` of its own.
    return isExact(type) || !frame.calls.has(frame.table.object(), CLONE)
        ? copyFields(original, type)
        : cloned(original);
  }

  /** Whether a value of this type is of no other. */
  private boolean isExact(Type.Named type) {
    SourceClass symbol = (SourceClass) type.symbol();
    return !Types.mentionsUnknown(type)
        && !type.hasWildcard()
        && (symbol.isFinal()
            || (!symbol.file().isLibrary()
                && !symbol.isAbstract()
                && frame.lowerer.hierarchy.subtypes(symbol).isEmpty()));
  }

  private Operand copyFields(Operand original, Type.Named type) {
    Span span = original.span();
    Local from = frame.emit.local(original);
    Local copy = frame.ir.newTemporary(type, span);
    frame.ir.add(new Instruction.NewObject(copy, true, span));
    for (Members.FoundField found : Members.instanceFields(type)) {
      if (found.type() != Type.Primitive.VOID) {
        Operand part =
            frame.emit.load(new Place.Field(from, found.field()), found.type(), false, span);
        Place place = new Place.Field(copy, found.field());
        frame.ir.add(new Instruction.Store(place, part, false, found.type(), span, span));
      }
    }
    return frame.emit.fresh(copy, span);
  }

  /** No override runs, and the editor is not told of the call. */
  private Operand cloned(Operand original) {
    Span span = original.span();
    Type.Named object = frame.table.object();
    MethodSymbol clone = frame.calls.candidates(object, CLONE).getFirst().method();
    Callee callee = new Callee.Method(clone, object, List.of(), List.of(), false);
    Local copy = frame.ir.newTemporary(object, span);
    frame.ir.add(
        new Instruction.Call(copy, callee, List.of(original), frame.cleanups.unwind(), span));
    return frame.conversions.cast(frame.emit.fresh(copy, span), frame.jumps.result(), span);
  }

  /** The value itself if it is null or comes with its title, or else a copy. */
  private Operand ownedOrCopied(Operand value, UnaryOperator<Operand> copier) {
    Span span = value.span();
    Operand lent = Emitter.alias(value);
    Local result = frame.ir.newTemporary(frame.jumps.result(), span);
    int passes = frame.ir.newBlock();
    int copies = frame.ir.newBlock();
    int done = frame.ir.newBlock();
    if (value instanceof Operand.Move) {
      int borrows = frame.ir.newBlock();
      frame.ir.branch(test(Operator.IS_OWNED, List.of(lent), span), passes, borrows);
      frame.ir.enter(borrows);
    }
    Operand nothing = new Operand.Constant(null, value.type(), span);
    frame.ir.branch(test(Operator.EQUAL, List.of(lent, nothing), span), passes, copies);
    frame.ir.enter(copies);
    frame.emit.assign(result, copier.apply(lent), span);
    frame.ir.jump(done);
    frame.ir.enter(passes);
    frame.emit.assign(result, value, span);
    frame.ir.jump(done);
    frame.ir.enter(done);
    return frame.emit.fresh(result, span);
  }

  private Operand test(Operator operator, List<Operand> operands, Span span) {
    return frame.emit.compute(Type.Primitive.BOOLEAN, operator, operands, span);
  }
}
