package dev.cajetac.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.diag.Diagnostic.Edit;
import dev.cajetac.frontend.diag.Diagnostic.Fix;
import dev.cajetac.frontend.diag.Diagnostic.Related;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;

/** Writes a diagnostic as a SARIF result, with its story as a code flow and its fixes. */
record SarifResult(JsonGenerator json) {
  /** Names the working directory, which relative paths start from. */
  static final String BASE = "SRCROOT";

  /** The roles of a story in the order in which they happen. */
  private static final List<String> AFTER_THE_LEND =
      List.of("stored", "dropped", "escapes", "used");

  void write(Diagnostic diagnostic, Span span) throws IOException {
    json.writeStartObject();
    json.writeStringField("ruleId", diagnostic.code());
    json.writeStringField("level", Words.of(diagnostic.severity()));
    List<String> paragraphs = new ArrayList<>(List.of(diagnostic.message()));
    paragraphs.addAll(diagnostic.notes());
    message("message", String.join("\n", paragraphs));
    json.writeArrayFieldStart("locations");
    json.writeStartObject();
    locationFields(span, diagnostic.label());
    json.writeEndObject();
    json.writeEndArray();
    if (!diagnostic.related().isEmpty()) {
      relatedLocations(diagnostic.related());
      codeFlow(story(diagnostic, span));
    }
    json.writeArrayFieldStart("fixes");
    for (Fix fix : new LinkedHashSet<>(diagnostic.fixes())) {
      if (!fix.edits().isEmpty()) {
        fix(fix);
      }
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  void message(String field, String text) throws IOException {
    json.writeObjectFieldStart(field);
    json.writeStringField("text", text);
    json.writeEndObject();
  }

  /** The related places, with the primary one among them if it is not there already. */
  private static List<Related> story(Diagnostic diagnostic, Span span) {
    List<Related> steps = new ArrayList<>(diagnostic.related());
    int position = steps.size();
    for (int i = steps.size() - 1; i >= 0; i--) {
      if (steps.get(i).span().equals(span)) {
        return steps;
      }
      position = AFTER_THE_LEND.contains(steps.get(i).role()) ? i : position;
    }
    steps.add(position, new Related("primary", span, diagnostic.label()));
    return steps;
  }

  private void relatedLocations(List<Related> places) throws IOException {
    json.writeArrayFieldStart("relatedLocations");
    for (int i = 0; i < places.size(); i++) {
      json.writeStartObject();
      json.writeNumberField("id", i + 1);
      locationFields(places.get(i).span(), places.get(i).message());
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void codeFlow(List<Related> steps) throws IOException {
    json.writeArrayFieldStart("codeFlows");
    json.writeStartObject();
    json.writeArrayFieldStart("threadFlows");
    json.writeStartObject();
    json.writeArrayFieldStart("locations");
    for (Related step : steps) {
      json.writeStartObject();
      json.writeObjectFieldStart("location");
      locationFields(step.span(), step.message());
      json.writeEndObject();
      json.writeArrayFieldStart("kinds");
      json.writeString(step.role());
      json.writeEndArray();
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
    json.writeEndArray();
    json.writeEndObject();
    json.writeEndArray();
  }

  private void fix(Fix fix) throws IOException {
    Map<SourceFile, List<Edit>> byFile = new LinkedHashMap<>();
    for (Edit edit : fix.edits()) {
      byFile.computeIfAbsent(edit.span().file(), file -> new ArrayList<>()).add(edit);
    }
    json.writeStartObject();
    message("description", Words.of(fix));
    json.writeArrayFieldStart("artifactChanges");
    for (Map.Entry<SourceFile, List<Edit>> change : byFile.entrySet()) {
      json.writeStartObject();
      artifactLocation(change.getKey());
      json.writeArrayFieldStart("replacements");
      for (Edit edit : change.getValue()) {
        json.writeStartObject();
        region("deletedRegion", edit.span());
        message("insertedContent", edit.replacement());
        json.writeEndObject();
      }
      json.writeEndArray();
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeObjectFieldStart("properties");
    json.writeBooleanField("safe", fix.safe());
    json.writeEndObject();
    json.writeEndObject();
  }

  private void locationFields(Span span, String message) throws IOException {
    json.writeObjectFieldStart("physicalLocation");
    artifactLocation(span.file());
    region("region", span);
    json.writeEndObject();
    if (!message.isEmpty()) {
      message("message", message);
    }
  }

  private void artifactLocation(SourceFile file) throws IOException {
    String path = URLEncoder.encode(file.name(), UTF_8).replace("+", "%20").replace("%2F", "/");
    json.writeObjectFieldStart("artifactLocation");
    if (path.startsWith("/")) {
      json.writeStringField("uri", "file://" + path);
    } else {
      json.writeStringField("uri", path.startsWith("./") ? path.substring(2) : path);
      json.writeStringField("uriBaseId", BASE);
    }
    json.writeEndObject();
  }

  private void region(String field, Span span) throws IOException {
    json.writeObjectFieldStart(field);
    json.writeNumberField("startLine", span.line());
    json.writeNumberField("startColumn", span.column());
    json.writeNumberField("endLine", span.endLine());
    json.writeNumberField("endColumn", span.endColumn());
    json.writeEndObject();
  }
}
