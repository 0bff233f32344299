package dev.cajetac.cli.driver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cajetac.cli.settings.Settings;
import dev.cajetac.contracts.format.EffectPrinter;
import dev.cajetac.contracts.format.MethodContract;
import dev.cajetac.contracts.format.Signature;
import dev.cajetac.contracts.model.Effects;
import dev.cajetac.frontend.check.TypeCheck;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.solve.Summaries;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** After any edits, a driver that keeps its work answers as a new one does. */
class IncrementalTest {
  private static final Path PROJECT = Path.of("src/test/resources/incremental").toAbsolutePath();
  private static final int EDITS = 60;
  private static final List<Map.Entry<String, String>> MUTATIONS =
      List.of(
          Map.entry("#= ", "= "),
          Map.entry(" = (?=[a-z])", " #= "),
          Map.entry("(?<=[( ])#(?=[a-z])", ""),
          Map.entry("(?<=\\()(?=[a-z]+[,)])", "#"),
          Map.entry("(?m)^ {4}[a-z].*;$", ""),
          Map.entry("(?m)^(?= {4})", "// é\n"),
          Map.entry("(?m)^(?=public)", "\n"),
          Map.entry("(?m)(?<=^ {4}.{5,40});$", " +"),
          Map.entry("(?<=\\()(?=Cell )", "^"),
          Map.entry("(?m)^(?=})", "  void added() {}\n"));

  /** Each changes what some name in another file means, or what happens there without a name. */
  private static final List<Map.Entry<String, String>> DECLARATIONS =
      List.of(
          Map.entry("(?m)^(?=})", "  Cell last;\n"),
          Map.entry("(?m)(?<=^public class .{1,40}\\{\n)", "  Cell extra;\n"),
          Map.entry("(?m)^(?=})", "  public void keep(Cell cell) { }\n"),
          Map.entry("(?m)^(?=})", "  public int32 peek() { return this.last.value; }\n"),
          Map.entry("(?m)^(?=})", "  public void missing(Cell cell) { this.last = cell; }\n"),
          Map.entry("(?m)^ {2}[A-Za-z(].*;\n", ""),
          Map.entry("(?ms)^ {2}[a-z][^\n]*\\{\n.*?^ {2}}\n", ""),
          Map.entry("(?m)(?<=^ {2}(public )?)Cell(?= [a-z]+;)", "int32"),
          Map.entry("(?m)(?<=^ {2})public ", "private "),
          Map.entry("(?<=public )(?=Cell [a-z]+\\()", "#"),
          Map.entry("(?<=[( ])(?=Cell cell[,)])", "#"),
          Map.entry("(?<=Cell cell)(?=\\))", ", Cell other = null"),
          Map.entry("(?<=final int32 [A-Z]{5} = )[^;]+", "0"),
          Map.entry("(?m)^import .*\n", ""),
          Map.entry("\\A", "import cajeta.collection.ArrayList;\n"),
          Map.entry("\\A", "import elsewhere.Cell;\n"));

  /** Classes that come and go, and that other files meet by name, by dispatch, or not at all. */
  private static final List<Map.Entry<String, String>> CLASSES =
      List.of(
          Map.entry("\\z", "class Idle { void f(Cell c) { } }\n"),
          Map.entry(
              "\\z",
              "class Spare implements Keeper { Cell c; public void keep(Cell k) { this.c = k; }"
                  + " }\n"),
          Map.entry(
              "\\z", "class Bare extends Shelf { public int32 peek() { clear(); return 0; } }\n"),
          Map.entry("\\z", "class Hashed extends Cell { public int64 hash() { return 1; } }\n"),
          Map.entry(
              "(?m)^(?=public class)",
              "class Early { Cell c; void f() { Cell d = heap Cell(); this.c = d; } }\n"),
          Map.entry("(?m)^(?=})", "  void meet(Idle idle) { idle.f(null); }\n"),
          Map.entry("(?m)^class .*\n", ""),
          Map.entry("(?m)^class .*\n", ""));

  private static Session session(Path project) {
    return new Session(Driver.incremental(Settings.NONE, Progress.SILENT), List.of(project), true);
  }

  private static Map<Path, String> sources() throws IOException {
    Map<Path, String> texts = new TreeMap<>();
    try (Stream<Path> files = Files.list(PROJECT)) {
      for (Path file : files.toList()) {
        texts.put(file, Files.readString(file));
      }
    }
    return texts;
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5})
  void answersAsAColdRunDoes(long seed) throws IOException {
    compareWithColdRuns(MUTATIONS, seed, EDITS / 2);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5})
  void answersSoAfterChangedDeclarationsToo(long seed) throws IOException {
    compareWithColdRuns(DECLARATIONS, seed, EDITS / 2);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5})
  void answersSoAsClassesComeAndGo(long seed) throws IOException {
    compareWithColdRuns(CLASSES, seed, EDITS / 5);
  }

  private static void compareWithColdRuns(
      List<Map.Entry<String, String>> mutations, long seed, int leastCheaper) throws IOException {
    Random random = new Random(seed);
    Map<Path, String> original = sources();
    Map<Path, String> texts = sources();
    List<Path> files = List.copyOf(texts.keySet());
    Session warm = session(PROJECT);
    int cheaper = 0;
    for (int edit = 0; edit < EDITS; edit++) {
      Path file = files.get(random.nextInt(files.size()));
      String text = Objects.requireNonNull((random.nextInt(4) == 0 ? original : texts).get(file));
      texts.put(file, mutate(text, mutations, random));
      Session.Checked kept = warm.check(texts).getFirst();
      Session.Checked cold = session(PROJECT).check(texts).getFirst();
      assertEquals(describe(cold), describe(kept), "edit " + edit + " of " + file);
      cheaper += analyses(kept) < analyses(cold) ? 1 : 0;
    }
    assertTrue(cheaper > leastCheaper, "only " + cheaper + " runs reused anything");
  }

  private static String mutate(
      String text, List<Map.Entry<String, String>> mutations, Random random) {
    Map.Entry<String, String> mutation = mutations.get(random.nextInt(mutations.size()));
    List<MatchResult> places = Pattern.compile(mutation.getKey()).matcher(text).results().toList();
    if (places.isEmpty()) {
      return text;
    }
    MatchResult place = places.get(random.nextInt(places.size()));
    return text.substring(0, place.start()) + mutation.getValue() + text.substring(place.end());
  }

  private static int analyses(Session.Checked project) {
    return Objects.requireNonNull(project.lint()).summaries().analyses();
  }

  /** A record's text has each place's line and column; the hash tells stale files apart. */
  private static List<String> describe(Session.Checked project) {
    List<String> lines = new ArrayList<>();
    Program program = Objects.requireNonNull(project.analysis()).program();
    Summaries summaries = Objects.requireNonNull(project.lint()).summaries();
    for (ClassSymbol type : program.classes()) {
      for (MethodSymbol method : type.methods()) {
        Effects effects = summaries.of(method, true).effects();
        MethodContract contract = new MethodContract(Signature.parse(method.signature()), effects);
        lines.add(method + " " + new EffectPrinter(contract).lines());
      }
    }
    List<Diagnostic> all = new ArrayList<>(project.everything());
    all.addAll(TypeCheck.check(program, false));
    for (Diagnostic diagnostic : all) {
      List<Span> places = new ArrayList<>();
      Optional.ofNullable(diagnostic.span()).ifPresent(places::add);
      diagnostic.related().forEach(related -> places.add(related.span()));
      diagnostic.fixes().forEach(fix -> fix.edits().forEach(edit -> places.add(edit.span())));
      lines.add(diagnostic + " " + places.stream().map(at -> at.file().text().hashCode()).toList());
    }
    return lines;
  }

  @Test
  void redoesOnlyWhatAnEditAffects(@TempDir Path directory) throws IOException {
    String keeper = "class Keeper { Keeper kept; void keep(Keeper k) { BODY } }";
    Path edited = Files.writeString(directory.resolve("Keeper.cajeta"), keeper.replace("BODY", ""));
    Files.writeString(
        directory.resolve("User.cajeta"),
        "class User { void use() { Keeper k = heap Keeper(); k.keep(k); } void other() {} }");
    Session session = session(directory);
    Session.Checked first = session.check(Map.of()).getFirst();
    assertEquals(5, analyses(first));
    assertEquals(0, analyses(session.check(Map.of()).getFirst()));

    Session.Checked sameEffects =
        session.check(Map.of(edited, keeper.replace("BODY", "int32 n = 1;"))).getFirst();
    assertEquals(2, analyses(sameEffects));
    assertSame(first.project().units().get(1).unit(), sameEffects.project().units().get(1).unit());
    assertEquals(
        3, analyses(session.check(Map.of(edited, keeper.replace("BODY", "kept #= k;"))).get(0)));
    String wider = keeper.replace("BODY", "").replace("kept;", "kept; int32 count;");
    session.check(Map.of());
    assertEquals(2, analyses(session.check(Map.of(edited, wider)).getFirst()));
    String overloaded = wider.replace("count;", "count; void keep() {}");
    assertEquals(4, analyses(session.check(Map.of(edited, overloaded)).getFirst()));
  }

  @Test
  void aNewClassCostsOnlyWhatCanMeetIt(@TempDir Path directory) throws IOException {
    Files.writeString(directory.resolve("Base.cajeta"), "class Base { void keep(Base b) { } }");
    Files.writeString(
        directory.resolve("User.cajeta"),
        "class User { void use(Base b) { b.keep(b); } void wish(Wanted w) { } }");
    Path added = directory.resolve("Added.cajeta");
    Session session = session(directory);
    assertEquals(5, analyses(session.check(Map.of()).getFirst()));

    assertEquals(1, analyses(session.check(Map.of(added, "class Added { }")).getFirst()));
    assertEquals(0, analyses(session.check(Map.of()).getFirst()));
    String heir = "class Added extends Base { Base kept; void keep(Base b) { kept #= b; } }";
    Session.Checked warm = session.check(Map.of(added, heir)).getFirst();
    assertEquals(3, analyses(warm));
    assertEquals(
        describe(session(directory).check(Map.of(added, heir)).getFirst()), describe(warm));
    assertEquals(6, analyses(session.check(Map.of(added, "class Wanted { }")).getFirst()));
  }
}
