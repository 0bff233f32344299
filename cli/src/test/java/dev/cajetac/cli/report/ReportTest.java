package dev.cajetac.cli.report;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import dev.cajetac.frontend.diag.Diagnostic;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReportTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Diagnostic STORY = Samples.story("my dir/é:100%.cajeta", "\n");

  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();
  private final Terminal terminal = terminal(false, Map.of());

  private Terminal terminal(boolean interactive, Map<String, String> environment) {
    return new Terminal(new PrintWriter(out), new PrintWriter(err), interactive, environment);
  }

  private JsonNode validSarifRun() throws IOException {
    JsonNode log = JSON.readTree(out.toString());
    try (InputStream schema = getClass().getResourceAsStream("/schema/sarif-schema-2.1.0.json")) {
      assertEquals(
          Set.of(),
          JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7)
              .getSchema(schema)
              .validate(log));
    }
    return log.at("/runs/0");
  }

  @Test
  void textClosesWithTheCountsOfDistinctDiagnostics() throws IOException {
    Report report = Report.text(terminal, false, true);
    report.add(
        List.of(
            STORY,
            STORY,
            Samples.story("B", "\n"),
            Diagnostic.error("syntax", null, "bad"),
            Diagnostic.note("n", null, "aside")));
    assertEquals(1, report.finish("in 2 files"));
    assertTrue(
        err.toString()
            .endsWith(
                "\n\ncajetac: 1 error and 2 warnings (1 syntax, 2 use-after-drop) in 2 files\n"),
        err.toString());
  }

  @Test
  void aCleanRunWithoutAScopeIsSilent() throws IOException {
    assertEquals(0, Report.text(terminal, false, true).finish(null));
    assertEquals("", err.toString());
  }

  @Test
  void jsonIsTheOfficialStreamAndNeverCapped() throws IOException {
    Report report = Report.json(terminal);
    report.add(List.of(STORY));
    report.add(IntStream.range(1, 150).mapToObj(n -> Samples.story("F" + n, "\n")).toList());
    report.add(List.of(Diagnostic.note("aside", null, "\"quoted\"\n")));
    assertEquals(0, report.finish("ignored"));

    List<JsonNode> records =
        JSON.readerFor(JsonNode.class).<JsonNode>readValues(err.toString()).readAll();
    assertEquals(153, err.toString().lines().filter(line -> line.startsWith("{\"kind\":")).count());
    assertEquals(1, records.getFirst().get("major").asInt());
    assertEquals("ok", records.getLast().get("status").asText());
    JsonNode finding = records.get(1);
    assertEquals("my dir/é:100%.cajeta", finding.get("file").asText());
    assertEquals(
        List.of(4, 18, 4, 19),
        List.of("line", "column", "endLine", "endColumn").stream()
            .map(key -> finding.get(key).asInt())
            .toList());
    assertEquals(
        List.of("made", "stored", "dropped", "used"),
        finding.get("related").findValuesAsText("role"));
    assertEquals("#", finding.at("/fixes/0/edits/0/replacement").asText());
    assertTrue(records.get(151).get("line").isNull());
    assertEquals("\"quoted\"\n", records.get(151).get("message").asText());
    assertEquals("", out.toString());
  }

  @Test
  void sarifIsValidAndHasTheFlowAndTheFix() throws IOException {
    Report report = Report.sarif(terminal);
    report.add(
        List.of(
            STORY,
            Samples.story("/abs/A.cajeta", "\n"),
            Diagnostic.note("aside", null, "no place")));
    assertEquals(0, report.finish("in 2 files"));

    JsonNode run = validSarifRun();
    assertEquals(2, run.get("results").size());
    JsonNode result = run.at("/results/0");
    assertEquals(
        "my%20dir/%C3%A9%3A100%25.cajeta", result.at("/locations/0").findValue("uri").asText());
    assertEquals(
        "file:///abs/A.cajeta", run.at("/results/1/locations/0").findValue("uri").asText());
    assertEquals(
        List.of("made here", "lent here", "kept in `cache.last`", "dropped here", "read here"),
        result.get("codeFlows").findValuesAsText("text"));
    assertEquals("#", result.get("fixes").findValue("insertedContent").get("text").asText());
    assertTrue(run.at("/invocations/0/executionSuccessful").asBoolean());
  }

  @Test
  void sarifDescribesEveryCodeAsCodeScanningRequires() throws IOException {
    Report report = Report.sarif(terminal);
    List<String> codes = List.of("CAJETA_ERROR_MOVE_OF_BORROW", "missing-return", "syntax");
    report.add(codes.stream().map(code -> Diagnostic.error(code, STORY.span(), "no")).toList());
    report.finish(null);

    JsonNode rules = validSarifRun().at("/tool/driver/rules");
    assertTrue(rules.findValuesAsText("id").containsAll(codes));
    for (JsonNode rule : rules) {
      int length = rule.at("/fullDescription/text").asText().length();
      assertTrue(length > 20 && length <= 1024, rule.toString());
      assertFalse(rule.at("/help/text").asText().isBlank(), rule.toString());
    }
    assertTrue(rules.toString().contains("Write instead: `x`"));
  }

  @Test
  void sarifOfAFailedRunIsValidAndSaysWhy() throws IOException {
    assertEquals(1, Report.sarif(terminal).fail("no such file"));
    JsonNode invocation = validSarifRun().at("/invocations/0");
    assertFalse(invocation.get("executionSuccessful").asBoolean());
    assertEquals("no such file", invocation.findValue("text").asText());
    assertEquals("cajetac: error: no such file\n", err.toString());
  }

  @Test
  void colorNeedsACapableTerminalAndNoObjection() {
    assertTrue(terminal(true, Map.of("NO_COLOR", "")).wantsColor());
    assertFalse(terminal(true, Map.of("NO_COLOR", "1")).wantsColor());
    assertFalse(terminal(true, Map.of("TERM", "dumb")).wantsColor());
    assertFalse(terminal.wantsColor());
  }

  @Test
  void progressAppearsOnlyInALongRunAndIsErased() {
    AtomicLong nanos = new AtomicLong();
    ProgressLine progress = new ProgressLine(terminal.err(), true, nanos::get);
    progress.update("parsing", 1, 9);
    progress.clear();
    assertEquals("", err.toString());
    nanos.set(2_000_000_000);
    progress.update("analysing", 2, 9);
    progress.update("analysing", 3, 9);
    progress.clear();
    assertEquals("\r\033[Kcajetac: analysing 2/9\r\033[K", err.toString());
  }
}
