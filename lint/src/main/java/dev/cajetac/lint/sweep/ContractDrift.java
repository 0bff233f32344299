package dev.cajetac.lint.sweep;

import dev.cajetac.contracts.format.ClassContract;
import dev.cajetac.contracts.format.EffectPrinter;
import dev.cajetac.contracts.format.MethodContract;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.source.Span;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Compares a contract file with a sweep. Layout, order and the recorded commit do not count. */
public final class ContractDrift {
  public static final String MISSING = "missing-contract";
  public static final String STALE = "stale-contract";

  private final String file;
  private final List<Diagnostic> differences = new ArrayList<>();

  private ContractDrift(String file) {
    this.file = file;
  }

  /**
   * An error for each class and method that differs.
   *
   * @param file the name of the file that {@code recorded} came from
   */
  public static List<Diagnostic> differences(
      Sweep sweep, List<ClassContract> recorded, String file) {
    ContractDrift drift = new ContractDrift(file);
    Map<String, ClassContract> unmatched = new LinkedHashMap<>();
    recorded.forEach(type -> unmatched.put(type.name(), type));
    for (ClassContract swept : sweep.contracts("")) {
      ClassSymbol type = Objects.requireNonNull(sweep.type(swept.name()));
      ClassContract listed = unmatched.remove(swept.name());
      if (listed == null) {
        drift.missing(swept.name(), type.span());
      } else {
        drift.compare(swept.name(), type.span(), facts(listed), facts(swept));
        drift.compareMethods(sweep, type, listed);
      }
    }
    unmatched.keySet().forEach(name -> drift.gone(name, null));
    return drift.differences;
  }

  private void compareMethods(Sweep sweep, ClassSymbol type, ClassContract listed) {
    List<MethodContract> unmatched = new ArrayList<>(listed.methods());
    for (MethodSymbol method : Sweep.offered(type)) {
      MethodContract swept = sweep.contractOf(method);
      MethodContract entry = listed.find(swept.signature());
      String name = type.simpleName() + "." + method.name();
      if (entry == null) {
        missing(name, method.span());
      } else {
        unmatched.remove(entry);
        compare(name, method.span(), facts(entry), facts(swept));
      }
    }
    unmatched.forEach(entry -> gone(entry.signature().text(), type.span()));
  }

  private static List<String> facts(ClassContract type) {
    List<String> facts = new ArrayList<>(List.of(type.declaration()));
    if (!type.constants().isEmpty()) {
      facts.add(String.join(", ", type.constants()));
    }
    facts.addAll(type.fields());
    return facts;
  }

  private static List<String> facts(MethodContract method) {
    List<String> facts = new EffectPrinter(method).lines();
    facts.addFirst(method.signature().text());
    return facts;
  }

  private void compare(String name, Span span, List<String> listed, List<String> swept) {
    List<String> notes = new ArrayList<>();
    listed.stream()
        .filter(fact -> !swept.contains(fact))
        .forEach(fact -> notes.add("only in the contract: " + fact));
    swept.stream()
        .filter(fact -> !listed.contains(fact))
        .forEach(fact -> notes.add("only in the source: " + fact));
    if (!notes.isEmpty()) {
      String message = "`" + name + "` no longer matches its contract in " + file;
      differences.add(Diagnostic.error(STALE, span, message).withNotes(notes));
    }
  }

  private void missing(String name, Span span) {
    differences.add(Diagnostic.error(MISSING, span, "`" + name + "` has no contract in " + file));
  }

  private void gone(String name, @Nullable Span span) {
    differences.add(
        Diagnostic.error(STALE, span, file + " lists `" + name + "`, which the source lacks"));
  }
}
