package dev.cajetac.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cajetac.contracts.format.ClassContract;
import dev.cajetac.contracts.format.MethodContract;
import dev.cajetac.contracts.shipped.ShippedContracts;
import dev.cajetac.frontend.bind.Binder;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.Dialect;
import dev.cajetac.frontend.parser.Parser;
import dev.cajetac.frontend.project.RootedUnit;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.lint.sweep.Sweep;
import dev.cajetac.runtime.CoreLibrary;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** Keeps the shipped contracts and our own core library from drifting apart. */
class ShippedContractsTest {
  /** The contracts describe the official library, so a few differences are right. */
  private static final List<String> KNOWN =
      List.of(
          // Ours copies, or keeps the title, where the official one borrows.
          "Path.Path(int8[]): only the contract moves parameter 1 into this",
          "String.replace(String,String): only the contract puts part of this into result",
          "String.substringView(int32,int32): only the contract puts part of this into result",
          "String.trimView(): only the contract puts part of this into result",
          "Stream.mapOrFallback<>((T)->#R,R): only the body moves parameter 2 into result",
          "Stream.mapOrFallback<>((T)->#R,R): only the contract lends parameter 2 into result",
          // The official one frees a short array at once.
          "String.String(int8[],int32): only the body moves parameter 1 into this",
          // Ours has no parallel streams.
          "Stream.fold<>(R,(R,T)->#R,(R,R)->#R): only the contract calls parameter 3",
          // A duplicate is dropped; the contracts leave out so rare a loss.
          "HashMap.HashMap(Pair<K,V>[]): only the body drops an element of parameter 1",
          "HashSet.HashSet(T[]): only the body drops an element of parameter 1",
          // So is an entry that has expired.
          "Cache.get(K): only the body drops an element of this",
          // A class handle never drops, so to borrow from it is harmless.
          "Class.getMethod(int32): only the body puts part of this into result",
          // The analysis cannot see that the shift has emptied the slot.
          "ArrayList.insert(int32,T): only the body drops an element of this");

  private static List<ClassContract> sweepCoreLibrary() {
    CoreLibrary core = new CoreLibrary();
    Set<SourceFile> files = new HashSet<>();
    List<RootedUnit> units = new ArrayList<>();
    for (String name : CoreLibrary.typeNames()) {
      SourceFile file = new SourceFile(name, core.sourceOf(name).text(), SourceFile.Origin.PROJECT);
      files.add(file);
      units.add(new RootedUnit(Parser.parse(file), "/"));
    }
    Program program = Binder.bind(units, core, Dialect.TODAY);
    Sweep sweep = new Sweep(program, method -> null, files, (done, total) -> {});
    assertEquals(List.of(), sweep.diagnostics());
    return sweep.contracts("");
  }

  @Test
  void eachShippedMethodDoesWhatOurImplementationDoes() {
    ShippedContracts shipped = new ShippedContracts();
    Set<String> differences = new TreeSet<>();
    int compared = 0;
    for (ClassContract swept : sweepCoreLibrary()) {
      ClassContract listed = shipped.find(swept.name());
      for (MethodContract promised :
          listed == null ? List.<MethodContract>of() : listed.methods()) {
        MethodContract actual = swept.find(promised.signature());
        if (actual != null) {
          compared++;
          String method = swept.simpleName() + "." + promised.signature().simpleKey();
          Gist.differences(promised, actual).forEach(it -> differences.add(method + ": " + it));
        }
      }
    }
    assertTrue(compared > 300, "compared " + compared);
    KNOWN.forEach(differences::remove);
    assertEquals("", String.join("\n", differences));
  }
}
