package dev.cajetac.cli.driver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cajetac.cli.settings.Settings;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.source.Span;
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
    Random random = new Random(seed);
    Map<Path, String> original = sources();
    Map<Path, String> texts = sources();
    List<Path> files = List.copyOf(texts.keySet());
    Session warm = session(PROJECT);
    int cheaper = 0;
    for (int edit = 0; edit < EDITS; edit++) {
      Path file = files.get(random.nextInt(files.size()));
      String text = Objects.requireNonNull((random.nextInt(4) == 0 ? original : texts).get(file));
      texts.put(file, mutate(text, random));
      Session.Checked kept = warm.check(texts).getFirst();
      Session.Checked cold = session(PROJECT).check(texts).getFirst();
      assertEquals(describe(cold), describe(kept), "edit " + edit + " of " + file);
      cheaper += analyses(kept) < analyses(cold) ? 1 : 0;
    }
    assertTrue(cheaper > EDITS / 2, "only " + cheaper + " runs reused anything");
  }

  private static String mutate(String text, Random random) {
    Map.Entry<String, String> mutation = MUTATIONS.get(random.nextInt(MUTATIONS.size()));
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
    for (Diagnostic diagnostic : project.everything()) {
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
  }
}
