package dev.cajetac.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cajetac.contracts.ContractSet;
import dev.cajetac.contracts.format.ClassContract;
import dev.cajetac.contracts.model.Contracts;
import dev.cajetac.contracts.model.Effects;
import dev.cajetac.frontend.bind.Binder;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.Dialect;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.parser.Parser;
import dev.cajetac.frontend.project.RootedUnit;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.lint.sweep.Sweep;
import dev.cajetac.runtime.CoreLibrary;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Sweeps the core library as {@code cajetac sweep} does, with written effects for some bodies. */
final class CoreSweep {
  private CoreSweep() {}

  static List<ClassContract> run(Map<String, ClassContract> written) {
    CoreLibrary core = new CoreLibrary();
    Set<SourceFile> files = new HashSet<>();
    List<RootedUnit> units = new ArrayList<>();
    for (String name : CoreLibrary.typeNames()) {
      SourceFile file = new SourceFile(name, core.sourceOf(name).text(), SourceFile.Origin.PROJECT);
      files.add(file);
      units.add(new RootedUnit(Parser.parse(file), "/"));
    }
    Contracts contracts =
        method -> {
          ClassContract owner = written.get(method.owner().name());
          Effects effects = owner == null ? null : ContractSet.effectsIn(owner, method);
          return effects == null && keepsNothing(method) ? Effects.NONE : effects;
        };
    Program program = withoutBodiesOf(contracts, Binder.bind(units, core, Dialect.TODAY));
    Sweep sweep = new Sweep(program, contracts, files, (done, total) -> {});
    assertEquals(List.of(), sweep.diagnostics());
    assertEquals(List.of(), sweep.duplicates());
    return sweep.contracts("");
  }

  /** The library's natives keep no argument, unless its formal says so. */
  private static boolean keepsNothing(MethodSymbol method) {
    return method.annotation("Native") != null
        && method.formals().stream()
            .allMatch(formal -> formal.annotations().isEmpty() && formal.mark() == Mark.PLAIN);
  }

  /** Written effects stand for a method's overrides in the library too. */
  private static Program withoutBodiesOf(Contracts contracts, Program program) {
    InvocationHandler handler =
        (proxy, question, arguments) -> {
          boolean isWritten =
              arguments != null
                  && arguments[0] instanceof MethodSymbol method
                  && contracts.effectsOf(method) != null;
          if (isWritten && question.getName().equals("body")) {
            return null;
          }
          return isWritten && question.getName().equals("overriders")
              ? List.of()
              : question.invoke(program, arguments);
        };
    return (Program)
        Proxy.newProxyInstance(
            Program.class.getClassLoader(), new Class<?>[] {Program.class}, handler);
  }
}
