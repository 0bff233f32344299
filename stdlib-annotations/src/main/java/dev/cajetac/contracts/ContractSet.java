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
import dev.cajetac.frontend.model.QualifiedNames;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.SourceFile.Origin;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The shipped contracts and those of the user: their declarations for the binder, and their effects
 * for the lint. Safe to use from several threads.
 */
public final class ContractSet implements Library, Contracts {
  private static final String CORE_PACKAGE = "cajeta.lang.";

  private final ShippedContracts shipped = new ShippedContracts();
  private final Map<String, ClassContract> supplied = new HashMap<>();
  private final Map<String, ClassContract> unpacked = new HashMap<>();
  private final NavigableSet<String> names = new TreeSet<>(shipped.names());
  private final Map<String, String> standardNames = new HashMap<>();
  private final Map<String, SourceFile> sources = new HashMap<>();

  private ContractSet(List<ClassContract> classes) {
    for (ClassContract type : classes) {
      supplied.put(type.name(), type);
      names.add(type.name());
    }
    for (String name : shipped.names()) {
      String simple = QualifiedNames.lastPart(name);
      if (!standardNames.containsKey(simple) || name.startsWith(CORE_PACKAGE)) {
        standardNames.put(simple, name);
      }
    }
  }

  /** The contracts of the standard library. */
  public static ContractSet shipped() {
    return with(List.of());
  }

  /** The shipped contracts and these. A class replaces a shipped or an earlier one of its name. */
  public static ContractSet with(List<ClassContract> classes) {
    return new ContractSet(classes);
  }

  @Override
  public synchronized @Nullable SourceFile sourceOf(String qualifiedName) {
    SourceFile source = sources.get(qualifiedName);
    if (source != null) {
      return source;
    }
    ClassContract top = find(qualifiedName);
    if (top == null || names.contains(top.qualifier())) {
      return null;
    }
    List<ClassContract> family = new ArrayList<>(List.of(top));
    // The character after the dot ends the range of nested names.
    for (String name : names.subSet(qualifiedName + ".", qualifiedName + "/")) {
      ClassContract nested = find(name);
      if (nested != null) {
        family.add(nested);
      }
    }
    Origin origin = supplied.containsKey(qualifiedName) ? Origin.DEPENDENCY : Origin.STDLIB;
    source = new SourceFile("<contract of " + qualifiedName + ">", StubSource.of(family), origin);
    sources.put(qualifiedName, source);
    return source;
  }

  @Override
  public @Nullable String qualify(String simpleName) {
    return standardNames.get(simpleName);
  }

  @Override
  public @Nullable Effects effectsOf(MethodSymbol method) {
    ClassContract owner = find(method.owner().name());
    if (owner == null || method.kind() == MethodSymbol.Kind.STATIC_INITIALIZER) {
      return null;
    }
    MethodContract contract = owner.find(Signature.parse(method.signature()));
    return contract == null ? null : HiddenFields.mark(method, contract.effects());
  }

  private synchronized @Nullable ClassContract find(String name) {
    ClassContract type = supplied.getOrDefault(name, unpacked.get(name));
    if (type == null) {
      type = shipped.find(name);
      if (type != null) {
        unpacked.put(name, type);
      }
    }
    return type;
  }
}
