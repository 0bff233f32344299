package dev.cajetac.contracts;

import dev.cajetac.contracts.format.ClassContract;
import dev.cajetac.contracts.format.MethodContract;
import dev.cajetac.contracts.format.Signature;
import dev.cajetac.contracts.format.StubSource;
import dev.cajetac.contracts.model.Contracts;
import dev.cajetac.contracts.model.Effects;
import dev.cajetac.contracts.shipped.ShippedContracts;
import dev.cajetac.frontend.model.Library;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.SourceFile.Origin;
import dev.cajetac.runtime.CoreLibrary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * All that a project can use without holding its source: the declarations for the binder, and their
 * effects for the lint. The standard library is declared by its source, and the user's contracts
 * declare their own classes. Safe to use from several threads.
 */
public final class ContractSet implements Library, Contracts {
  private final CoreLibrary core = new CoreLibrary();
  private final ShippedContracts shipped = new ShippedContracts();
  private final NavigableMap<String, ClassContract> supplied = new TreeMap<>();
  private final Map<String, SourceFile> stubs = new HashMap<>();
  private final @Nullable Library extracted;

  private ContractSet(List<ClassContract> classes, @Nullable Library extracted) {
    this.extracted = extracted;
    for (ClassContract type : classes) {
      supplied.put(type.name(), type);
    }
  }

  /** The contracts of the standard library. */
  public static ContractSet shipped() {
    return with(List.of());
  }

  /** The shipped contracts and these. A class replaces a shipped or an earlier one of its name. */
  public static ContractSet with(List<ClassContract> classes) {
    return with(classes, null);
  }

  /** The same, with a library that supplies the standard classes which ours lacks. */
  public static ContractSet with(List<ClassContract> classes, @Nullable Library extracted) {
    return new ContractSet(classes, extracted);
  }

  /** Only the classes that have source. */
  public ContractSet withoutStubs() {
    return with(List.of(), extracted);
  }

  /** Whether some class is declared by a contract alone, and so has no code to build. */
  public boolean hasStubs() {
    return !supplied.isEmpty();
  }

  @Override
  public synchronized @Nullable SourceFile sourceOf(String qualifiedName) {
    ClassContract top = supplied.get(qualifiedName);
    if (top == null) {
      SourceFile own = core.sourceOf(qualifiedName);
      return own != null || extracted == null ? own : extracted.sourceOf(qualifiedName);
    }
    SourceFile stub = stubs.get(qualifiedName);
    if (stub == null && !supplied.containsKey(top.qualifier())) {
      List<ClassContract> family = new ArrayList<>(List.of(top));
      // The character after the dot ends the range of nested names.
      family.addAll(supplied.subMap(qualifiedName + ".", qualifiedName + "/").values());
      String name = "<contract of " + qualifiedName + ">";
      stub = new SourceFile(name, StubSource.of(family), Origin.DEPENDENCY);
      stubs.put(qualifiedName, stub);
    }
    return stub;
  }

  @Override
  public @Nullable String qualify(String simpleName) {
    String own = core.qualify(simpleName);
    return own != null || extracted == null ? own : extracted.qualify(simpleName);
  }

  @Override
  public @Nullable Effects effectsOf(MethodSymbol method) {
    String name = method.owner().name();
    ClassContract owner =
        CoreLibrary.contains(method.span().file()) ? shipped.find(name) : supplied.get(name);
    return owner == null ? null : effectsIn(owner, method);
  }

  /** What the contract of a method's class says of it; null if it is not listed. */
  public static @Nullable Effects effectsIn(ClassContract owner, MethodSymbol method) {
    if (method.kind() == MethodSymbol.Kind.STATIC_INITIALIZER) {
      return null;
    }
    MethodContract contract = owner.find(Signature.parse(method.signature()));
    return contract == null ? null : HiddenFields.mark(method, contract.effects());
  }
}
