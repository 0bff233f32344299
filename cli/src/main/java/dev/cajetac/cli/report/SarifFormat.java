package dev.cajetac.cli.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.cajetac.cli.driver.Statistics;
import dev.cajetac.frontend.diag.Diagnostic;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** A SARIF 2.1.0 log on standard output. The closing line still goes to standard error. */
final class SarifFormat implements Format {
  private final JsonGenerator json;
  private final TextFormat text;
  private final Set<String> codes = new TreeSet<>();

  /** Diagnostics without a place. They concern the run, and code hosts refuse such results. */
  private final List<Diagnostic> notifications = new ArrayList<>();

  SarifFormat(PrintWriter out, PrintWriter err) throws IOException {
    json = new JsonFactory().createGenerator(out).useDefaultPrettyPrinter();
    text = new TextFormat(err, false, Integer.MAX_VALUE, false);
  }

  @Override
  public void begin() throws IOException {
    json.writeStartObject();
    json.writeStringField("$schema", "https://json.schemastore.org/sarif-2.1.0.json");
    json.writeStringField("version", "2.1.0");
    json.writeArrayFieldStart("runs");
    json.writeStartObject();
    json.writeStringField("columnKind", "unicodeCodePoints");
    json.writeObjectFieldStart("originalUriBaseIds");
    json.writeObjectFieldStart(SarifResult.BASE);
    json.writeStringField("uri", Path.of("").toUri().toASCIIString());
    json.writeEndObject();
    json.writeEndObject();
    json.writeArrayFieldStart("results");
  }

  private void tool() throws IOException {
    json.writeObjectFieldStart("tool");
    json.writeObjectFieldStart("driver");
    json.writeStringField("name", "cajetac");
    json.writeStringField("version", Version.number());
    new SarifRules(json).write(codes);
    json.writeEndObject();
    json.writeEndObject();
  }

  @Override
  public void diagnostic(Diagnostic diagnostic) throws IOException {
    if (diagnostic.span() == null) {
      notifications.add(diagnostic);
      text.diagnostic(diagnostic);
    } else {
      codes.add(diagnostic.code());
      new SarifResult(json).write(diagnostic, diagnostic.span());
    }
  }

  @Override
  public void statistics(Statistics statistics) {
    text.statistics(statistics);
  }

  @Override
  public void end(Outcome outcome) throws IOException {
    json.writeEndArray();
    tool();
    if (outcome.failure() != null) {
      notifications.add(Diagnostic.error("failure", null, outcome.failure()));
    }
    json.writeArrayFieldStart("invocations");
    json.writeStartObject();
    boolean successful = true;
    json.writeArrayFieldStart("toolExecutionNotifications");
    for (Diagnostic notification : notifications) {
      successful &= notification.severity() != Diagnostic.Severity.ERROR;
      json.writeStartObject();
      json.writeStringField("level", Words.of(notification.severity()));
      new SarifResult(json).message("message", notification.message());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeBooleanField("executionSuccessful", successful);
    json.writeEndObject();
    json.writeEndArray();
    json.writeEndObject();
    json.writeEndArray();
    json.writeEndObject();
    json.writeRaw('\n');
    json.flush();
    text.end(outcome);
  }
}
