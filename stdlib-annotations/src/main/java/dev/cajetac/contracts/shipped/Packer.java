package dev.cajetac.contracts.shipped;

import static dev.cajetac.contracts.shipped.ShippedContracts.ITEM;

import dev.cajetac.contracts.format.ClassContract;
import dev.cajetac.contracts.format.ContractReader;
import dev.cajetac.contracts.format.EffectPrinter;
import dev.cajetac.contracts.format.MethodContract;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.source.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The build step that checks the shipped YAML files and packs them for {@link ShippedContracts}.
 */
public final class Packer {
  private Packer() {}

  /** Takes the directory of the YAML files and the root of the compiled classes. */
  public static void main(String[] args) throws IOException {
    List<Diagnostic> errors = new ArrayList<>();
    Map<String, List<String>> lines = new TreeMap<>();
    for (String part : List.of("written", "swept")) {
      for (ClassContract type : readAll(Path.of(args[0], part), errors)) {
        for (MethodContract method : type.methods()) {
          lines.computeIfAbsent(type.name(), name -> new ArrayList<>()).add(line(method));
        }
      }
    }
    for (Diagnostic error : errors) {
      System.err.println(error.span() + ": " + error.message());
    }
    if (!errors.isEmpty()) {
      System.exit(1);
    }
    Path folder = Path.of(args[1], Packer.class.getPackageName().replace('.', '/'));
    for (Map.Entry<String, List<String>> type : lines.entrySet()) {
      Files.write(folder.resolve(ShippedContracts.resourceOf(type.getKey())), type.getValue());
    }
  }

  public static List<ClassContract> readAll(Path directory, List<Diagnostic> errors)
      throws IOException {
    List<ClassContract> classes = new ArrayList<>();
    try (Stream<Path> files = Files.list(directory)) {
      for (Path file : files.filter(path -> path.toString().endsWith(".yaml")).sorted().toList()) {
        String text = Files.readString(file);
        classes.addAll(
            ContractReader.read(
                new SourceFile(file.toString(), text, SourceFile.Origin.STDLIB), errors));
      }
    }
    return classes;
  }

  private static String line(MethodContract method) {
    List<String> items = new EffectPrinter(method).lines();
    items.addFirst(method.signature().text());
    return String.join(ITEM, items);
  }
}
