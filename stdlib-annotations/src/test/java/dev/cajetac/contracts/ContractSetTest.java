package dev.cajetac.contracts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cajetac.contracts.model.Effect;
import dev.cajetac.contracts.model.Effects;
import dev.cajetac.contracts.model.Step;
import dev.cajetac.frontend.bind.Binder;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.Dialect;
import dev.cajetac.frontend.source.SourceFile.Origin;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class ContractSetTest {
  private final ContractSet shipped = ContractSet.shipped();

  private static Program bind(ContractSet contracts) {
    return Binder.bind(List.of(), contracts, Dialect.TODAY);
  }

  private static Effects effects(ContractSet contracts, String type, String name) {
    return contracts.effectsOf(
        bind(contracts).findClass(type).methods().stream()
            .filter(method -> method.name().equals(name))
            .findFirst()
            .orElseThrow());
  }

  @Test
  void onlyUndeclaredFieldsAreHidden() {
    Effect add =
        effects(shipped, "cajeta.collection.ArrayList", "add").when().keySet().iterator().next();
    assertTrue(add.target().steps().getFirst().has(Step.HIDDEN));
    Effect inherited =
        effects(shipped, "cajeta.error.RecoverableException", "RecoverableException")
            .when()
            .keySet()
            .iterator()
            .next();
    assertFalse(inherited.target().last().has(Step.HIDDEN));
  }

  @Test
  void aUsersClassReplacesTheShippedOne() {
    ContractSet contracts =
        ContractSet.with(
            Fixtures.read(
                """
                format: 1
                classes:
                  cajeta.collection.ArrayList:
                    declaration: class ArrayList<T>
                    methods:
                      "void add(T v, String why)": [throws]
                """));
    assertEquals(Origin.DEPENDENCY, contracts.sourceOf("cajeta.collection.ArrayList").origin());
    assertEquals(Origin.STDLIB, contracts.sourceOf("cajeta.lang.String").origin());
    assertTrue(effects(contracts, "cajeta.collection.ArrayList", "add").when().isEmpty());
  }

  @Test
  void aNestedTypeLiesInItsOuterTypesFile() throws IOException {
    ContractSet contracts = ContractSet.with(Fixtures.read(Fixtures.formatOne()));
    assertNull(contracts.sourceOf("shop.Cart.State"));
    assertSame(contracts.sourceOf("shop.Cart"), contracts.sourceOf("shop.Cart"));
    Program program = bind(contracts);
    assertEquals(List.of("OPEN", "PAID"), program.findClass("shop.Cart.State").enumConstants());
    assertNotNull(contracts.effectsOf(program.findClass("shop.Cart").destructor()));
  }

  @Test
  void standardNamesNeedNoImport() {
    assertEquals("cajeta.error.Exception", shipped.qualify("Exception"));
    assertNull(shipped.qualify("Cart"));
  }
}
