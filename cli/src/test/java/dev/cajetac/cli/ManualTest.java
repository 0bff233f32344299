package dev.cajetac.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the manual shows is what the product does. {@link ExplainTest} has the rule pages. */
class ManualTest {
  private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)#?([^)]*)\\)");

  /** Stands in for the launcher, which would build a second copy. */
  private static final String PROLOGUE =
      """
      cajetac() {
        "$JAVA" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC --enable-native-access=ALL-UNNAMED \\
          dev.cajetac.cli.Main "$@"
      }
      """;

  @TempDir Path project;
  @TempDir Path streams;

  @ParameterizedTest
  @MethodSource("dev.cajetac.cli.Manual#pages")
  void linksLeadSomewhere(String page) throws IOException {
    Path file = Manual.CHECKOUT.resolve(page);
    for (MatchResult link : LINK.matcher(Manual.prose(page)).results().toList()) {
      Path target = link.group(1).isEmpty() ? file : file.resolveSibling(link.group(1));
      assertTrue(Files.exists(target), link.group());
      assertTrue(link.group(2).isEmpty() || anchors(target).contains(link.group(2)), link.group());
    }
  }

  private static List<String> anchors(Path page) throws IOException {
    return Files.readAllLines(page).stream()
        .filter(line -> line.startsWith("#"))
        .map(line -> line.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").strip())
        .map(heading -> heading.replace(' ', '-'))
        .toList();
  }

  @Test
  void theReadmeListsEveryPage() throws IOException {
    String readme = Manual.text("README.md");
    for (String page : Manual.pages()) {
      assertTrue(!page.matches("docs/[^/]*") || readme.contains("](" + page + ") |"), page);
    }
  }

  @Test
  void theReadmesTranscriptsAreReal() throws Exception {
    List<String> transcripts = Manual.blocks("README.md", "");
    assertEquals(2, transcripts.size());
    for (String transcript : transcripts) {
      String[] parts = transcript.split("\n", 2);
      assertEquals(parts[1], shell(Manual.CHECKOUT, parts[0].replace("$ ./", "")).err());
    }
  }

  /** It shows excerpts, which `...` separates. */
  @Test
  void theTutorialIsReal() throws Exception {
    Path example = Manual.CHECKOUT.resolve("examples/tested-project").toAbsolutePath();
    shell(project, "cp -r '" + example + "'/. .");
    String transcript = String.join("", Manual.blocks("docs/tutorial.md", ""));
    List<String> steps = Stream.of(transcript.split("(?m)^\\$ ")).skip(1).toList();
    assertEquals(5, steps.size());
    for (String step : steps) {
      String[] parts = step.split("\n", 2);
      Run run = shell(project, parts[0]);
      for (String excerpt : parts[1].split("(?m)^\\.\\.\\.\n", -1)) {
        assertTrue((run.out() + run.err()).contains(excerpt), run.out() + run.err());
      }
    }
  }

  @Test
  void theSanitizersReportIsReal() throws Exception {
    Files.copy(Path.of("src/test/cajeta/reports/read.cajeta"), project.resolve("Main.cajeta"));
    String report = Manual.blocks("docs/sanitizer.md", "").getFirst();
    Run run = shell(project, Manual.blocks("docs/sanitizer.md", "sh").getFirst());
    assertEquals(66, run.status(), run.err());
    assertTrue(run.err().endsWith(report), run.err());
  }

  @ParameterizedTest
  @ValueSource(strings = {"docs/adopting.md", "docs/builds.md", "docs/fixes.md", "docs/sweep.md"})
  void commandsSucceed(String page) throws Exception {
    String body = " { public static int32 main(String[] args) { return 0; } }";
    Sources.write(project, "Main.cajeta", "public class Main" + body);
    Sources.write(project, "src/Tool.cajeta", "public class Tool" + body);
    Sources.write(project, "sum.c", Manual.blocks("docs/builds.md", "c").getFirst());
    List<String> commands = Manual.blocks(page, "sh");
    assertTrue(commands.getFirst().startsWith("cajetac "));
    Run run = shell(project, String.join("", commands));
    assertEquals(0, run.status(), run.err());
  }

  @Test
  void theNativeExampleSums() throws IOException {
    String main =
        """
        static int32 main() {
          int8[] data = heap int8[2];
          data[0] = 40;
          data[1] = 2;
          return (int32) sum(data);
        }
        """;
    String declaration = Manual.blocks("docs/builds.md", "cajeta").getFirst();
    Run run =
        Run.of(
            "run",
            Sources.write(project, "Main.cajeta", "class Main {\n" + declaration + main + "}"),
            Sources.write(project, "sum.c", Manual.blocks("docs/builds.md", "c").getFirst()));
    assertEquals(42, run.status(), run.err());
  }

  @Test
  void theSettingsTheBaselineAndTheContractWorkTogether() throws IOException {
    List<String> files = Manual.blocks("docs/adopting.md", "yaml");
    Sources.write(project, "cajetac.yaml", files.get(0));
    Path baseline = Sources.write(project, "cajetac-baseline.yaml", files.get(1));
    Sources.write(
        project, "contracts/codec.yaml", Manual.blocks("docs/contracts.md", "yaml").getFirst());
    // A directory of sources serves in place of an archive.
    Sources.write(project, "lib/logging.cja/Log.cajeta", "public class Log {}");
    Sources.write(project, "samples/Sample.cajeta", Sources.faulty("Sample", "link"));
    Sources.write(
        project,
        "src/main/cajeta/Server.cajeta",
        """
        public class Route {}
        public class Server {
          ArrayList<Route> routes;
          shop.Shelf<Route> spare;
          void open() {
            Route route = heap Route();
            this.routes.add(route);
          }
          void stock() {
            Route route = heap Route();
            this.spare.offer(route);
          }
        }
        """);
    Run run = Run.of("--lint=borrow", "--baseline=" + baseline, project);
    assertEquals(List.of("Server.cajeta:11 escaping-borrow"), run.findings(), run.err());
    assertEquals("cajetac: 1 error in 2 files; the baseline hides 1", run.lastLine());
  }

  @Test
  void theShareExampleHasTheFindingThatItsCommentNames() throws IOException {
    String script = Manual.blocks("docs/shares.md", "cajeta").getFirst();
    long line = script.substring(0, script.indexOf("// use-after-release")).lines().count();
    Run run = Run.of("--lint=borrow", Sources.write(project, "pages.cajeta", script));
    assertEquals(List.of("pages.cajeta:" + line + " use-after-release"), run.findings(), run.err());
  }

  private Run shell(Path directory, String script) throws IOException, InterruptedException {
    ProcessBuilder bash =
        new ProcessBuilder("bash", "-ec", PROLOGUE + script).directory(directory.toFile());
    bash.environment().put("JAVA", Path.of(System.getProperty("java.home"), "bin/java").toString());
    bash.environment().put("CLASSPATH", System.getProperty("java.class.path"));
    bash.environment().put("CAJETAC_CACHE_DIR", Run.CACHE.toAbsolutePath().toString());
    return Run.ofProcess(bash, streams);
  }
}
