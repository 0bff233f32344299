package dev.cajetac.frontend.lower;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cajetac.frontend.bind.Binder;
import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.IrPrinter;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.Dialect;
import dev.cajetac.frontend.model.Library;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.QualifiedNames;
import dev.cajetac.frontend.parser.Parser;
import dev.cajetac.frontend.project.RootedUnit;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.syntax.CompilationUnit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Binds source text for tests, against the small library among the test resources. */
public final class Programs {
  static final Path DATA = Path.of("src/test/resources/lower");

  private Programs() {}

  public static Program of(String source) {
    return of(Dialect.TODAY, unit("Test.cajeta", "/", source));
  }

  public static Program of(Dialect dialect, RootedUnit... units) {
    return Binder.bind(List.of(units), new SmallLibrary(), dialect);
  }

  public static RootedUnit unit(String name, String root, String source) {
    CompilationUnit unit = Parser.parse(new SourceFile(name, source, SourceFile.Origin.PROJECT));
    assertEquals(List.of(), unit.diagnostics());
    return new RootedUnit(unit, root);
  }

  public static ClassSymbol type(Program program, String name) {
    return Objects.requireNonNull(program.findClass(name), name);
  }

  public static MethodSymbol method(Program program, String type, String name) {
    return type(program, type).methods().stream()
        .filter(m -> m.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  /** Every body of the project, each of them verified. */
  static List<Body> bodies(Program program) {
    List<Body> bodies = new ArrayList<>();
    for (ClassSymbol type : program.classes()) {
      Stream.concat(Stream.of(type.staticInitializer(), type.destructor()), type.methods().stream())
          .filter(Objects::nonNull)
          .map(program::body)
          .filter(Objects::nonNull)
          .forEach(bodies::add);
    }
    for (Body body : bodies) {
      assertEquals(List.of(), IrVerifier.verify(body), () -> IrPrinter.print(body));
    }
    return bodies;
  }

  /** The instructions of one kind, those of lambdas included. */
  static <T extends Instruction> List<T> all(Body body, Class<T> kind) {
    List<T> found = new ArrayList<>();
    for (Block block : body.blocks()) {
      for (Instruction instruction : block.instructions()) {
        if (kind.isInstance(instruction)) {
          found.add(kind.cast(instruction));
        }
        if (instruction instanceof Instruction.NewClosure closure) {
          found.addAll(all(closure.body(), kind));
        }
      }
    }
    return found;
  }

  static String read(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException failure) {
      throw new AssertionError(failure);
    }
  }

  private static final class SmallLibrary implements Library {
    private static final List<String> NAMES =
        List.of(
            "lang.Object",
            "lang.String",
            "lang.Optional",
            "error.Throwable",
            "error.Exception",
            "collection.ArrayList",
            "concurrent.Task");

    private final Map<String, SourceFile> files = new HashMap<>();

    @Override
    public @Nullable SourceFile sourceOf(String qualifiedName) {
      String simpleName = QualifiedNames.lastPart(qualifiedName);
      if (!qualifiedName.equals(qualify(simpleName))) {
        return null;
      }
      Path file = DATA.resolve("library/" + simpleName + ".cajeta");
      return files.computeIfAbsent(
          qualifiedName, name -> new SourceFile(name, read(file), SourceFile.Origin.STDLIB));
    }

    @Override
    public @Nullable String qualify(String simpleName) {
      return NAMES.stream()
          .filter(name -> name.endsWith("." + simpleName))
          .map(name -> "cajeta." + name)
          .findFirst()
          .orElse(null);
    }
  }
}
