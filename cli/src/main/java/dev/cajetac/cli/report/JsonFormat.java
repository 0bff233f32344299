package dev.cajetac.cli.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.cajetac.cli.driver.Statistics;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.diag.Diagnostic.Edit;
import dev.cajetac.frontend.diag.Diagnostic.Fix;
import dev.cajetac.frontend.diag.Diagnostic.Related;
import dev.cajetac.frontend.source.Span;
import java.io.IOException;
import java.io.Writer;
import java.util.Locale;
import java.util.Map;

/** The official compiler's stream of JSON lines (schema 1.1), with further fields of our own. */
final class JsonFormat implements Format {
  private final JsonGenerator json;
  private final String version = Version.number();

  JsonFormat(Writer err) throws IOException {
    json = new JsonFactory().createGenerator(err).setRootValueSeparator(null);
  }

  @Override
  public void begin() throws IOException {
    open("stream");
    json.writeNumberField("major", 1);
    json.writeNumberField("minor", 1);
    json.writeStringField("producer", "cajetac " + version);
    close();
  }

  @Override
  public void diagnostic(Diagnostic diagnostic) throws IOException {
    open("diagnostic");
    json.writeStringField("severity", Words.of(diagnostic.severity()));
    json.writeStringField("code", diagnostic.code());
    json.writeStringField("message", diagnostic.message());
    Span span = diagnostic.span();
    if (span == null) {
      for (String field : new String[] {"file", "line", "column", "endLine", "endColumn"}) {
        json.writeNullField(field);
      }
    } else {
      place(span);
      json.writeStringField("origin", span.file().origin().name().toLowerCase(Locale.ROOT));
    }
    json.writeStringField("label", diagnostic.label());
    json.writeArrayFieldStart("related");
    for (Related related : diagnostic.related()) {
      json.writeStartObject();
      json.writeStringField("role", related.role());
      place(related.span());
      json.writeStringField("message", related.message());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeArrayFieldStart("notes");
    for (String note : diagnostic.notes()) {
      json.writeString(note);
    }
    json.writeEndArray();
    json.writeArrayFieldStart("fixes");
    for (Fix fix : diagnostic.fixes()) {
      fix(fix);
    }
    json.writeEndArray();
    close();
  }

  private void fix(Fix fix) throws IOException {
    json.writeStartObject();
    json.writeStringField("message", fix.message());
    json.writeBooleanField("safe", fix.safe());
    json.writeArrayFieldStart("edits");
    for (Edit edit : fix.edits()) {
      json.writeStartObject();
      place(edit.span());
      json.writeStringField("replacement", edit.replacement());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private void place(Span span) throws IOException {
    json.writeStringField("file", span.file().name());
    json.writeNumberField("line", span.line());
    json.writeNumberField("column", span.column());
    json.writeNumberField("endLine", span.endLine());
    json.writeNumberField("endColumn", span.endColumn());
  }

  @Override
  public void statistics(Statistics statistics) throws IOException {
    open("stats");
    numbers("milliseconds", statistics.millisByPhase());
    numbers("counts", statistics.counts());
    json.writeNumberField("calls", statistics.calls().total());
    json.writeNumberField("knownCalls", statistics.calls().known());
    numbers("missingMembers", statistics.calls().missingMembers());
    numbers("missingClasses", statistics.calls().missingClasses());
    close();
  }

  private void numbers(String field, Map<String, ? extends Number> numbers) throws IOException {
    json.writeObjectFieldStart(field);
    for (Map.Entry<String, ? extends Number> entry : numbers.entrySet()) {
      json.writeNumberField(entry.getKey(), entry.getValue().longValue());
    }
    json.writeEndObject();
  }

  @Override
  public void end(Outcome outcome) throws IOException {
    open("result");
    json.writeStringField("status", outcome.failed() ? "error" : "ok");
    if (outcome.unchecked() > 0) {
      json.writeNumberField("unchecked", outcome.unchecked());
    }
    if (outcome.failure() != null) {
      json.writeStringField("message", outcome.failure());
    }
    close();
  }

  private void open(String kind) throws IOException {
    json.writeStartObject();
    json.writeStringField("kind", kind);
    json.writeStringField("source", "cajetac");
    json.writeStringField("sourceVersion", version);
  }

  private void close() throws IOException {
    json.writeEndObject();
    json.writeRaw('\n');
    json.flush();
  }
}
