package dev.cajetac.frontend.bind;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.symbols.Resolution;
import dev.cajetac.frontend.syntax.CompilationUnit;
import dev.cajetac.frontend.syntax.Member;
import dev.cajetac.frontend.syntax.Node;
import dev.cajetac.frontend.syntax.Nodes;
import dev.cajetac.frontend.syntax.Statement;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A method's syntax beside its IR, lambdas included, for tools that start from a place. */
public final class MethodCode {
  private final SourceMethod method;
  private final Resolution resolution;
  private final List<Body> bodies = new ArrayList<>();
  private final List<Instruction> instructions = new ArrayList<>();

  public MethodCode(Program program, MethodSymbol method) {
    this.method = (SourceMethod) method;
    resolution = Binder.resolution(program, method);
    Body own = program.body(method);
    if (own != null) {
      bodies.addAll(own.withLambdas());
    }
    for (Body body : bodies) {
      instructions.addAll(body.instructions());
    }
  }

  /** The code of the innermost method whose declaration contains a place. */
  public static @Nullable MethodCode around(Program program, Span place) {
    MethodSymbol found = null;
    for (ClassSymbol type : program.classes()) {
      if (type.span().file() == place.file()) {
        for (MethodSymbol method : type.executables()) {
          if (method.extent().contains(place)
              && (found == null || found.extent().contains(method.extent()))) {
            found = method;
          }
        }
      }
    }
    return found == null ? null : new MethodCode(program, found);
  }

  public MethodSymbol method() {
    return method;
  }

  public Member.Method syntax() {
    return method.syntax();
  }

  public CompilationUnit unit() {
    return method.owner().file().rooted().unit();
  }

  public List<Instruction> instructions() {
    return instructions;
  }

  /** All the statements and expressions. */
  public List<Node> nodes() {
    Statement.Block body = syntax().body();
    return body == null ? List.of() : Nodes.all(body);
  }

  /** The nodes that contain a place, from the body inward. */
  public List<Node> pathTo(Span place) {
    Statement.Block body = syntax().body();
    return body == null ? List.of() : Nodes.pathTo(body, place);
  }

  public Resolution resolution() {
    return resolution;
  }

  /** The local that a finding knows by its place. */
  public @Nullable Local localAt(Span place) {
    for (Body body : bodies) {
      for (Local local : body.locals()) {
        if (local.span().equals(place)) {
          return local;
        }
      }
    }
    return null;
  }
}
