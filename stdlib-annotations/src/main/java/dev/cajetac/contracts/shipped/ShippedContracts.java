package dev.cajetac.contracts.shipped;

import dev.cajetac.contracts.format.ClassContract;
import dev.cajetac.contracts.format.EffectParser;
import dev.cajetac.contracts.format.MethodContract;
import dev.cajetac.contracts.format.Signature;
import dev.cajetac.frontend.source.Bundled;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The standard library's effects, in the form that {@link Packer} gives them at build time: a file
 * for each class, which is read only if a program calls the class. Loading a YAML parser would cost
 * a run a tenth of its time. Safe to use from several threads.
 */
public final class ShippedContracts {
  /** Separates a method's signature and its effects, which make one line. */
  static final String ITEM = "\t";

  private final Map<String, @Nullable ClassContract> unpacked = new HashMap<>();

  static String resourceOf(String className) {
    return className + ".txt";
  }

  /** Only the methods are filled in, since the library's source declares the class. */
  public synchronized @Nullable ClassContract find(String name) {
    if (!unpacked.containsKey(name)) {
      unpacked.put(name, unpack(name));
    }
    return unpacked.get(name);
  }

  private static @Nullable ClassContract unpack(String name) {
    String text = Bundled.text(ShippedContracts.class, resourceOf(name));
    if (text == null) {
      return null;
    }
    List<MethodContract> methods = new ArrayList<>();
    for (String line : text.strip().split("\n", -1)) {
      methods.add(method(line.strip().split(ITEM, -1)));
    }
    return new ClassContract(name, "", "", List.of(), List.of(), methods);
  }

  private static MethodContract method(String[] items) {
    Signature signature = Signature.parse(items[0]);
    EffectParser parser = new EffectParser(signature);
    for (int at = 1; at < items.length; at++) {
      parser.add(items[at]);
    }
    return new MethodContract(signature, parser.finish());
  }
}
