package dev.cajetac.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The lint never passes in silence over code that it did not check. */
class UncheckedTest {
  private static final String PAGE =
      """
      class Page {
        @retains @Native("ref") void retain();
        @releases @Native("unref") void release();
      }
      """;

  @TempDir Path directory;

  private static String repeat(int count, String pattern) {
    return IntStream.range(0, count)
        .mapToObj(i -> pattern.replace("$", "" + i).replace("@", "" + (i + 1)))
        .collect(Collectors.joining(" "));
  }

  private Path write(String text) throws IOException {
    return Sources.write(directory, "M.cajeta", text);
  }

  private static String withManyPaths(String annotation, String end) {
    String tests = repeat(12, "if (b$) { k++; }");
    return PAGE
        + "class M { %s static void f(%s Page p) { int32 k = 0; p.retain(); %s %s\n%s } }"
            .formatted(annotation, repeat(12, "boolean b$,"), tests, tests, end);
  }

  @Test
  void aMethodWithTooManyStatesKeepsItsFindings() throws IOException {
    Random random = new Random(1);
    StringBuilder loop = new StringBuilder();
    for (int i = 0; i < 24; i++) {
      Object[] names = random.ints(10, 0, 16).boxed().toArray();
      loop.append("if (k == " + i + ")")
          .append("{ p%s = p%s.f%s; p%s.f%s #= p%s.f%s; }".formatted(names));
    }
    Path file =
        write(
            """
            class N { %s int32 v; static void f(N root, int32 k) {
              { N p = null; { N q = heap N(); p = q; } k += p.v; }
              %s while (k > 0) { k--; %s } } }
            """
                .formatted(repeat(16, "N f$;"), repeat(16, "N p$ = root;"), loop));
    List<String> found = Run.of("--lint=borrow", "--no-fold", file).findings();
    assertEquals(
        List.of("M.cajeta:1 too-complex", "M.cajeta:2 use-after-drop"), found.subList(0, 2));
  }

  @Test
  void givingUpIsAWarningThatIsCounted() throws IOException {
    Path file = write(withManyPaths("", "p.release(); p.release(); p.release();"));
    Run run = Run.of("--lint=borrow", "-Werror", file);
    assertEquals(List.of("M.cajeta:5 too-complex", "M.cajeta:6 double-release"), run.findings());
    assertTrue(run.lastLine().endsWith("; 1 method not checked in full"), run.err());
    String json = Run.of("--lint=borrow", "--diag-format=json", file).lastLine();
    assertTrue(json.contains("\"unchecked\":1"), json);
    String sarif = Run.of("--lint=borrow", "--diag-format=sarif", file).out();
    assertTrue(sarif.contains("\"ruleId\" : \"too-complex\""), sarif);
  }

  @Test
  void itFailsTheChecksUntilItIsAccepted() throws IOException {
    Path file = write(withManyPaths("", "p.release();"));
    assertEquals(1, Run.of("--lint=borrow", "-Werror", file).status());
    Run sweep = Run.of("sweep", "--check", file);
    assertEquals(1, sweep.status());
    assertFalse(sweep.err().contains("up to date"), sweep.err());
    assertEquals(0, Run.of("--lint=borrow", "-Werror", "-Wno-too-complex", file).status());

    Run.of("--lint=borrow", "--write-baseline", file);
    assertEquals(0, Run.of("--lint=borrow", "-Werror", file).status());
    assertEquals(0, Run.of("sweep", "--check", file).status());

    Files.delete(directory.resolve("cajetac-baseline.yaml"));
    write(withManyPaths("@SuppressLint(\"too-complex\")", "p.release();"));
    assertEquals(0, Run.of("--lint=borrow", "-Werror", file).status());
    assertEquals(0, Run.of("sweep", "--check", file).status());
  }

  @Test
  void aLongPathIsFollowedOrNamed() throws IOException {
    for (int depth : new int[] {9, 20}) {
      String path = "c" + repeat(depth, ".f$").replace(" ", "");
      Path file =
          write(
              "%s class C%d { int32 v; } class M { static void f(C0 c) {\nC%2$d n = heap C%2$d(); %s = n; } }"
                  .formatted(repeat(depth, "class C$ { C@ f$; }"), depth, path));
      assertEquals(
          List.of(depth == 9 ? "M.cajeta:2 escaping-borrow" : "M.cajeta:1 too-complex"),
          Run.of("--lint=borrow", file).findings());
    }
  }

  @Test
  void everyDropOfALargeMethodReachesItsCaller() throws IOException {
    Path file =
        write(
            """
            class C { int32 v; }
            class M { %s void renew() { %s }
              int32 f() { C last = this.f119; this.renew(); return last.v; } }
            """
                .formatted(repeat(120, "C f$;"), repeat(120, "this.f$ = heap C();")));
    assertEquals(List.of("M.cajeta:3 use-after-drop"), Run.of("--lint=borrow", file).findings());
  }

  @Test
  void aLargeCycleIsCheckedInFullOrNamed() throws IOException {
    for (int size : new int[] {120, 300}) {
      String members = repeat(size, "C f$; void m$() { this.f$ = heap C(); this.m@(); }");
      Path file =
          write(
              "class C { } class M { %s void m%d() { if (this.f0 == null) { this.m0(); } } }"
                  .formatted(members, size));
      assertEquals(
          size == 120 ? List.of() : List.of("M.cajeta:1 too-complex"),
          Run.of("--lint=borrow", file).findings().stream().distinct().toList());
    }
  }

  @Test
  void aDependencyThatWasGivenUpOnIsNamedAtItsCall() throws IOException {
    Sources.write(directory, "lib/L.cajeta", withManyPaths("", "p.release();"));
    Path file =
        Sources.write(
            directory,
            "app/A.cajeta",
            "class A { static void g(Page p) {\np.retain(); M.f(%s p); p.release(); } }"
                .formatted(repeat(12, "true,")));
    Run run = Run.of("--lint=borrow", "--classpath=" + directory.resolve("lib"), file);
    assertEquals(List.of("A.cajeta:2 too-complex"), run.findings(), run.err());
  }

  @Test
  void aClassFromAWildcardImportIsNamedToo() throws IOException {
    Path file = write("import cajeta.odd.*; class A { void f(Rope r) { r.tie(); } }");
    String said = Run.of("--lint=borrow", file).err();
    assertTrue(said.contains("calls into `Rope` are not checked"), said);
  }

  @Test
  void theSweepKeepsAnAnnotationThatItCannotJudge() throws IOException {
    String text =
        "import other.Bag; class A { Bag bag; void f(@stores A a) { this.g(a); } private void g(A"
            + " a) { this.bag.put(a); } }";
    Path file = write(text);
    assertEquals(0, Run.of("sweep", "--write", file).status());
    assertEquals(text, Files.readString(file));
  }

  @Test
  void unknownStandardClassesGetOneNoteInWhicheverFileIsReported() throws IOException {
    Sources.write(directory, "cajeta.json", "{}");
    Sources.write(
        directory, "A.cajeta", "import cajeta.odd.Rope; class A { void f(Rope r) { r.tie(); } }");
    Path second =
        Sources.write(
            directory,
            "B.cajeta",
            "import cajeta.odd.Knot; class B { void f(Knot k) { k.cut(); } }");
    for (Path path : List.of(directory, second)) {
      String said = Run.of("--lint=borrow", path).err();
      List<String> notes = said.lines().filter(line -> line.startsWith("note[")).toList();
      assertEquals(1, notes.size(), said);
      assertTrue(notes.getFirst().contains("`cajeta.odd.Knot`, `cajeta.odd.Rope`"), said);
    }
  }
}
