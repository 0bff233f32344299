package dev.cajetac.contracts.shipped;

import dev.cajetac.contracts.format.ClassContract;
import dev.cajetac.contracts.format.EffectParser;
import dev.cajetac.contracts.format.MethodContract;
import dev.cajetac.contracts.format.Signature;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The standard library's contracts, in the form that {@link Packer} gives them at build time: a
 * line for each class, which is taken apart only if a program mentions the class. Loading a YAML
 * parser would cost a run a tenth of its time.
 */
public final class ShippedContracts {
  static final String RESOURCE = "contracts.txt";

  /** Separates the parts of a class: name, declaration, commit, constants, fields, methods. */
  static final String PART = "\t";

  /** Separates the items of a part; a method's are its signature and its effects. */
  static final String ITEM = ";";

  private static final int FIRST_METHOD = 5;

  private final String text;
  private final Map<String, Integer> lineStarts = new LinkedHashMap<>();

  public ShippedContracts() {
    try (InputStream packed = ShippedContracts.class.getResourceAsStream(RESOURCE)) {
      if (packed == null) {
        throw new IllegalStateException("the build did not pack the shipped contracts");
      }
      text = new String(packed.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    for (int at = 0; at < text.length(); at = text.indexOf('\n', at) + 1) {
      lineStarts.put(text.substring(at, text.indexOf(PART, at)), at);
    }
  }

  /** The qualified names of all classes. */
  public Set<String> names() {
    return lineStarts.keySet();
  }

  public @Nullable ClassContract find(String name) {
    Integer start = lineStarts.get(name);
    if (start == null) {
      return null;
    }
    String[] parts = text.substring(start, text.indexOf('\n', start)).split(PART, -1);
    List<MethodContract> methods = new ArrayList<>();
    for (int at = FIRST_METHOD; at < parts.length; at++) {
      methods.add(method(items(parts[at])));
    }
    return new ClassContract(name, parts[1], parts[2], items(parts[3]), items(parts[4]), methods);
  }

  private static MethodContract method(List<String> items) {
    Signature signature = Signature.parse(items.getFirst());
    EffectParser parser = new EffectParser(signature);
    for (String line : items.subList(1, items.size())) {
      parser.add(line);
    }
    return new MethodContract(signature, parser.finish());
  }

  private static List<String> items(String part) {
    return part.isEmpty() ? List.of() : List.of(part.split(ITEM, -1));
  }
}
