package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.model.Dialects;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.ClassTable;
import dev.cajetac.frontend.resolve.Hierarchy;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.resolve.Substitution;
import dev.cajetac.frontend.symbols.Resolution;
import dev.cajetac.frontend.syntax.Expression;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** Turns the syntax of methods into the ownership IR. Safe to use from several threads. */
public final class Lowerer {
  private static final int ORDINARY_DEPTH = 120;
  private static final int GREATEST_DEPTH = 60_000;
  private static final long LARGE_STACK_BYTES = 512L << 20;

  final ClassTable table;
  final Hierarchy hierarchy;
  final Dialects dialects;
  final String profile;
  final StaticConstants constants = new StaticConstants();

  public Lowerer(ClassTable table, Hierarchy hierarchy, Dialects dialects, String profile) {
    this.profile = profile;
    this.table = table;
    this.hierarchy = hierarchy;
    this.dialects = dialects;
  }

  /**
   * Lowers a method that has a body. A very long chain of syntax is done again on a large stack.
   */
  public Lowered lower(SourceMethod method, Substitution values) {
    try {
      return lower(method, values, ORDINARY_DEPTH);
    } catch (Depth.Exceeded tooDeep) {
      return lowerOnLargeStack(method, values);
    }
  }

  private Lowered lower(SourceMethod method, Substitution values, int depthLimit) {
    Frame frame = new Frame(this, method, values, new Depth(depthLimit), false);
    Body body = frame.functions.method();
    boolean lacksGroup = frame.tasks.lacksGroup();
    boolean lacksCopies = LentResults.occurIn(method, body);
    if (lacksGroup || lacksCopies) {
      frame = new Frame(this, method, values, new Depth(depthLimit), lacksGroup);
      if (lacksCopies) {
        frame.results.copyWhatIsLent();
      }
      body = frame.functions.method();
    }
    return new Lowered(body, frame.basis, frame.notes);
  }

  /**
   * Resolves a value that the body of its declaration does not compute: a constant or a default.
   */
  public Resolution resolve(SourceMethod host, Expression value, Type type) {
    Frame frame = new Frame(this, host, Substitution.NONE, new Depth(ORDINARY_DEPTH), false);
    try {
      frame.variables.open(value.span());
      frame.lowerElsewhere(frame.scope, value, type);
      return new Resolution(frame.notes);
    } catch (Depth.Exceeded tooDeep) {
      return new Resolution(new Resolution.Recorder());
    }
  }

  private Lowered lowerOnLargeStack(SourceMethod method, Substitution values) {
    FutureTask<Lowered> task = new FutureTask<>(() -> lower(method, values, GREATEST_DEPTH));
    new Thread(null, task, "lower", LARGE_STACK_BYTES).start();
    try {
      return task.get();
    } catch (ExecutionException failure) {
      if (failure.getCause() instanceof Depth.Exceeded) {
        return refuse(method, values, "this method is nested too deeply");
      }
      throw new IllegalStateException("cannot lower " + method, failure);
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("interrupted while lowering " + method, interrupted);
    }
  }

  Lowered refuse(SourceMethod method, Substitution values, String reason) {
    Frame frame = new Frame(this, method, values, new Depth(ORDINARY_DEPTH), false);
    return new Lowered(frame.functions.refusal(reason), frame.basis, new Resolution.Recorder());
  }
}
