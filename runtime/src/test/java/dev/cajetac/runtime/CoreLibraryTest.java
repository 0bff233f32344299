package dev.cajetac.runtime;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cajetac.frontend.bind.Binder;
import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.Dialect;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.parser.Parser;
import dev.cajetac.frontend.project.RootedUnit;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.syntax.CompilationUnit;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CoreLibraryTest {
  private final CoreLibrary library = new CoreLibrary();

  @Test
  void everyTypeLoadsOnce() {
    for (String name : CoreLibrary.typeNames()) {
      SourceFile file = requireNonNull(library.sourceOf(name), name);
      assertSame(file, library.sourceOf(name));
      assertTrue(CoreLibrary.contains(file));
    }
  }

  @Test
  void everyMemberResolves() {
    Program program = Binder.bind(asProject(), library, Dialect.TODAY);
    List<String> faults = new ArrayList<>();
    for (String name : CoreLibrary.typeNames()) {
      for (MethodSymbol method : requireNonNull(program.findClass(name), name).executables()) {
        Body body = program.body(method);
        if (body != null) {
          addUnresolved(body, faults);
        }
      }
    }
    assertEquals(List.of(), faults);
    assertEquals(List.of(), program.diagnostics());
  }

  /** A library's bodies are lowered only in a build. */
  private List<RootedUnit> asProject() {
    List<RootedUnit> units = new ArrayList<>();
    for (String name : CoreLibrary.typeNames()) {
      String text = requireNonNull(library.sourceOf(name)).text();
      CompilationUnit unit = Parser.parse(new SourceFile(name, text, SourceFile.Origin.PROJECT));
      assertEquals(List.of(), unit.diagnostics());
      units.add(new RootedUnit(unit, ""));
    }
    return units;
  }

  private static void addUnresolved(Body body, List<String> faults) {
    for (Block block : body.blocks()) {
      for (Instruction instruction : block.instructions()) {
        if (instruction instanceof Instruction.Unsupported unsupported) {
          faults.add(instruction.span() + ": " + unsupported.reason());
        } else if (instruction instanceof Instruction.Call call
            && call.callee() instanceof Callee.Unresolved callee
            && !(callee.owner() instanceof Type.Variable)) {
          // A member of a template's argument is found for each instance.
          faults.add(instruction.span() + ": " + callee.name());
        } else if (instruction instanceof Instruction.NewClosure closure) {
          addUnresolved(closure.body(), faults);
        }
      }
    }
  }

  @Test
  void otherNamesAreNotFound() {
    assertEquals("cajeta.collection.ArrayList", library.qualify("ArrayList"));
    assertNull(library.qualify("Absent"));
    assertNull(library.sourceOf("my.own.ArrayList"));
    assertFalse(
        CoreLibrary.contains(new SourceFile("<core>/A.cajeta", "", SourceFile.Origin.PROJECT)));
  }
}
