package dev.cajetac.frontend.ir;

import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.Span;
import java.util.ArrayList;
import java.util.List;

/**
 * The control-flow graph of a method or a lambda. Compared by identity.
 *
 * <p>Every local of reference type holds a pointer and a title bit, and starts as null without a
 * title. On every path out of its scope, throw edges too, it meets one {@link Instruction.Drop}; a
 * temporary that cannot hold a title there needs none. Captures and the receiver are never dropped.
 *
 * <p>A constructor's body calls its parents' constructors and runs the field initializers. A
 * destructor's body is only what the user wrote: the drop of fields and parents is implied.
 */
public final class Body {
  private final MethodSymbol method;
  private final boolean isLambda;
  private final Span span;
  private final List<Local> locals;
  private final List<Local> parameters;
  private final List<Local> captures;
  private final Type result;
  private final Mark resultMark;
  private final List<Block> blocks;
  private final List<Instruction> instructions;
  private final List<Instruction.Call> calls = new ArrayList<>(0);
  private final List<Body> lambdas = new ArrayList<>(0);

  public Body(
      MethodSymbol method,
      boolean isLambda,
      Span span,
      List<Local> locals,
      List<Local> parameters,
      List<Local> captures,
      Type result,
      Mark resultMark,
      List<Block> blocks) {
    this.method = method;
    this.isLambda = isLambda;
    this.span = span;
    this.locals = locals;
    this.parameters = parameters;
    this.captures = captures;
    this.result = result;
    this.resultMark = resultMark;
    this.blocks = blocks;
    int count = 0;
    for (Block block : blocks) {
      count += block.instructions().size();
    }
    instructions = new ArrayList<>(count);
    for (Block block : blocks) {
      List<Instruction> code = block.instructions();
      for (int i = 0; i < code.size(); i++) {
        add(code.get(i));
      }
    }
  }

  private void add(Instruction instruction) {
    instructions.add(instruction);
    if (instruction instanceof Instruction.Call call) {
      calls.add(call);
    } else if (instruction instanceof Instruction.NewClosure closure) {
      lambdas.add(closure.body());
    }
  }

  /** For a lambda, the method that encloses it. */
  public MethodSymbol method() {
    return method;
  }

  public boolean isLambda() {
    return isLambda;
  }

  public Span span() {
    return span;
  }

  /** All locals, by index. */
  public List<Local> locals() {
    return locals;
  }

  /** The receiver, if there is one, then the formals; they match a call's arguments. */
  public List<Local> parameters() {
    return parameters;
  }

  /** A lambda's captures. In its body each is a borrow, even where the closure owns the value. */
  public List<Local> captures() {
    return captures;
  }

  public Type result() {
    return result;
  }

  public Mark resultMark() {
    return resultMark;
  }

  /** All blocks, by index. The first is the entry; some may be unreachable. */
  public List<Block> blocks() {
    return blocks;
  }

  /** The instructions of all blocks. */
  public List<Instruction> instructions() {
    return instructions;
  }

  /** Those of the instructions that are calls. */
  public List<Instruction.Call> calls() {
    return calls;
  }

  /** This body, then those of the lambdas in it, each before its own. */
  public List<Body> withLambdas() {
    List<Body> all = new ArrayList<>(1 + lambdas.size());
    all.add(this);
    for (Body lambda : lambdas) {
      all.addAll(lambda.withLambdas());
    }
    return all;
  }
}
