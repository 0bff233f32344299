package dev.cajetac.lint.graph;

import dev.cajetac.contracts.model.Outcomes;
import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Exit;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.model.Type;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The arithmetic of branches, on {@link Outcomes} classes. It follows a value through copies,
 * negation and comparisons with constants, and only if a branch or the result depends on it.
 */
public final class Conditions {
  private static final int SMALL = Outcomes.MINUS_ONE | Outcomes.ZERO | Outcomes.ONE;
  private static final long[] LOWEST = {Long.MIN_VALUE, -1, 0, 1, 2};
  private static final long[] HIGHEST = {-2, -1, 0, 1, Long.MAX_VALUE};

  /** A comparison of a local with a constant: the classes that may make it true, and false. */
  public record Test(Local subject, int whenTrue, int whenFalse) {}

  private final BitSet decisive = new BitSet();
  private final BitSet tested;
  private final @Nullable Long[] constants;

  public Conditions(Body body) {
    constants = new Long[body.locals().size()];
    List<Instruction> derivations = new ArrayList<>();
    for (Block block : body.blocks()) {
      for (Instruction instruction : block.instructions()) {
        if (instruction instanceof Instruction.Compute compute) {
          foldConstant(compute);
          derivations.add(instruction);
        } else if (instruction instanceof Instruction.Assign) {
          derivations.add(instruction);
        }
      }
      if (block.exit() instanceof Exit.Branch branch) {
        markDecisive(branch.condition().source());
      }
    }
    markSources(derivations);
    tested = (BitSet) decisive.clone();
    for (Block block : body.blocks()) {
      if (block.exit() instanceof Exit.Return done && done.value() != null) {
        markDecisive(done.value().source());
      }
    }
    markSources(derivations);
  }

  private void markSources(List<Instruction> derivations) {
    for (int before = -1; before != decisive.cardinality(); ) {
      before = decisive.cardinality();
      for (int i = derivations.size() - 1; i >= 0; i--) {
        markSource(derivations.get(i));
      }
    }
  }

  /** The locals on which a branch or the result depends. */
  public BitSet decisive() {
    return decisive;
  }

  public boolean isDecisive(Local local) {
    return decisive.get(local.index());
  }

  /** Whether a branch depends on the local. */
  public boolean isTested(Local local) {
    return tested.get(local.index());
  }

  private void foldConstant(Instruction.Compute compute) {
    Operator operator = compute.operator();
    Local target = compute.target();
    if ((operator == Operator.CONVERT || operator == Operator.NEGATE)
        && target.kind() == Local.Kind.TEMPORARY) {
      Long value = constant(compute.operands().getFirst());
      // Larger ones may not fit the target.
      if (value != null
          && Math.abs(value) <= Byte.MAX_VALUE
          && !isUnsignedNegative(compute, value)) {
        constants[target.index()] = operator == Operator.NEGATE ? -value : value;
      }
    }
  }

  private static boolean isUnsignedNegative(Instruction.Compute compute, long value) {
    return !isSigned(compute.target().type())
        && (value < 0 || compute.operator() == Operator.NEGATE);
  }

  private static boolean isSigned(Type type) {
    return type instanceof Type.Primitive primitive && primitive.isSigned();
  }

  private void markSource(Instruction instruction) {
    if (instruction instanceof Instruction.Assign assign) {
      if (isDecisive(assign.target())) {
        markDecisive(assign.value().source());
      }
    } else if (instruction instanceof Instruction.Compute compute && isDecisive(compute.target())) {
      Test test = test(compute);
      if (test != null) {
        markDecisive(test.subject());
      } else if (compute.operator() == Operator.CONVERT) {
        markDecisive(compute.operands().getFirst().source());
      }
    }
  }

  private void markDecisive(@Nullable Local local) {
    if (local != null && !(local.type() instanceof Type.Primitive type && type.isFloat())) {
      decisive.set(local.index());
    }
  }

  /** The value of an integer, boolean or null that is known without running the body. */
  public @Nullable Long constant(Operand operand) {
    if (operand instanceof Operand.Constant constant) {
      Object value = constant.value();
      if (value instanceof Boolean truth) {
        return truth ? 1L : 0L;
      }
      return value == null ? Long.valueOf(0) : value instanceof Long number ? number : null;
    }
    Local source = operand.source();
    return source == null ? null : constants[source.index()];
  }

  /** The classes that an operand may be in, given those of the locals. */
  public int classesOf(Operand operand, IntUnaryOperator ofLocal) {
    Long value = constant(operand);
    if (value != null) {
      return operand.type() == Type.Primitive.BOOLEAN
          ? Outcomes.of(value != 0)
          : Outcomes.of(value.longValue());
    }
    Local source = operand.source();
    return source == null ? Outcomes.RETURNED : ofLocal.applyAsInt(source.index());
  }

  /** The classes of an operation's result. */
  public int evaluate(Instruction.Compute compute, IntUnaryOperator ofLocal) {
    Test test = test(compute);
    if (test != null) {
      int classes = ofLocal.applyAsInt(test.subject().index());
      return ((classes & test.whenTrue()) == 0 ? 0 : Outcomes.POSITIVE)
          | ((classes & test.whenFalse()) == 0 ? 0 : Outcomes.ZERO);
    }
    Long folded = constants[compute.target().index()];
    if (folded != null) {
      return Outcomes.of(folded.longValue());
    }
    if (compute.operator() != Operator.CONVERT || !isSigned(compute.target().type())) {
      return Outcomes.RETURNED;
    }
    Operand operand = compute.operands().getFirst();
    int classes = classesOf(operand, ofLocal);
    boolean widens =
        operand.type() instanceof Type.Primitive from
            && compute.target().type() instanceof Type.Primitive to
            && from.isInteger()
            && to.bits() > from.bits();
    return widens || (classes & ~SMALL) == 0 ? classes : Outcomes.RETURNED;
  }

  /** Null unless the operation negates a local or compares one with a constant. */
  public @Nullable Test test(Instruction.Compute compute) {
    List<Operand> operands = compute.operands();
    return switch (compute.operator()) {
      case NOT -> compare(operands.getFirst(), 0, false, true, false);
      case EQUAL -> compare(operands, false, true, false);
      case NOT_EQUAL -> compare(operands, true, false, true);
      case LESS -> compare(operands, true, false, false);
      case LESS_EQUAL -> compare(operands, true, true, false);
      case GREATER -> compare(operands, false, false, true);
      case GREATER_EQUAL -> compare(operands, false, true, true);
      default -> null;
    };
  }

  private @Nullable Test compare(List<Operand> operands, boolean less, boolean same, boolean more) {
    Long right = constant(operands.get(1));
    if (right != null) {
      return compare(operands.get(0), right, less, same, more);
    }
    Long left = constant(operands.get(0));
    return left == null ? null : compare(operands.get(1), left, more, same, less);
  }

  /** The flags say whether the test holds for a subject below, at and above the bound. */
  private static @Nullable Test compare(
      Operand operand, long bound, boolean below, boolean at, boolean above) {
    Local subject = operand.source();
    if (subject == null || (subject.type() instanceof Type.Primitive type && type.isFloat())) {
      return null;
    }
    if (subject.type() == Type.Primitive.BOOLEAN || subject.type().isReference()) {
      int equal = Outcomes.of(bound != 0);
      int unequal = Outcomes.of(bound == 0);
      return at ? new Test(subject, equal, unequal) : new Test(subject, unequal, equal);
    }
    int whenTrue = 0;
    int whenFalse = 0;
    for (int i = 0; i < LOWEST.length; i++) {
      boolean mayBeBelow = LOWEST[i] < bound;
      boolean mayBeAt = LOWEST[i] <= bound && bound <= HIGHEST[i];
      boolean mayBeAbove = HIGHEST[i] > bound;
      if ((mayBeBelow && below) || (mayBeAt && at) || (mayBeAbove && above)) {
        whenTrue |= 1 << i;
      }
      if ((mayBeBelow && !below) || (mayBeAt && !at) || (mayBeAbove && !above)) {
        whenFalse |= 1 << i;
      }
    }
    return new Test(subject, whenTrue, whenFalse);
  }
}
