package dev.cajetac.frontend.check;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.diag.TypeError;
import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Exit;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.SourceClass;
import dev.cajetac.frontend.resolve.SourceMethod;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.List;

/** The rules that need a method's lowered body. */
record BodyRules(Program program, List<Diagnostic> found) {

  void check(SourceClass type) {
    for (MethodSymbol method : type.executables()) {
      Body body = ((SourceMethod) method).isGenerated() ? null : program.body(method);
      if (body != null) {
        body.withLambdas().forEach(this::check);
      }
    }
  }

  private void check(Body body) {
    BoundRules bounds = new BoundRules(found);
    for (Block block : body.blocks()) {
      for (Instruction instruction : block.instructions()) {
        if (instruction instanceof Instruction.Call call
            && call.callee() instanceof Callee.Method callee
            && !callee.typeArguments().isEmpty()) {
          bounds.checkCall(
              (SourceMethod) callee.symbol(), callee.owner(), callee.typeArguments(), call.span());
        }
      }
      if (block.exit() instanceof Exit.Throw thrown) {
        checkThrow(thrown);
      }
    }
    checkReturns(body);
  }

  /** A handler would read the object as an exception. */
  private void checkThrow(Exit.Throw thrown) {
    ClassSymbol root = program.findClass("cajeta.error.Throwable");
    SourceClass type = SourceClass.of(thrown.exception().type());
    if (root != null
        && type != null
        && type.kind() == ClassSymbol.Kind.CLASS
        && !type.selfType().isObject()
        && !type.isOrInherits(root)
        && !type.hasOpaqueAncestor()) {
      String message = "`" + type.simpleName() + "` is thrown, but does not extend `Throwable`";
      found.add(TypeError.THROWS_NON_THROWABLE.at(thrown.span(), message));
    }
  }

  private void checkReturns(Body body) {
    if (body.result() == Type.Primitive.VOID) {
      return;
    }
    BitSet seen = new BitSet();
    ArrayDeque<Integer> pending = new ArrayDeque<>(List.of(0));
    while (!pending.isEmpty()) {
      int index = pending.pop();
      if (seen.get(index)) {
        continue;
      }
      seen.set(index);
      Block block = body.blocks().get(index);
      if (block.exit() instanceof Exit.Unreachable end && end.span().end() == body.span().end()) {
        String name = body.isLambda() ? "this lambda" : "`" + body.method().name() + "`";
        found.add(TypeError.MISSING_RETURN.at(end.span(), name + " can end without a result"));
        return;
      }
      pending.addAll(block.exit().successors());
      for (Instruction instruction : block.instructions()) {
        if (instruction instanceof Instruction.Call call) {
          pending.add(call.unwind());
        }
      }
    }
  }
}
