package dev.cajetac.cli.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.cajetac.lint.rules.Rule;
import java.io.IOException;
import java.util.Map;
import java.util.Set;

/** Describes the lint's rules and the other codes of a run, as code scanning requires. */
record SarifRules(JsonGenerator json) {
  void write(Set<String> codes) throws IOException {
    json.writeArrayFieldStart("rules");
    for (Rule rule : Rule.values()) {
      rule(rule.id(), rule.description(), RulePage.markdown(rule));
    }
    Map<String, String> pages = ErrorTables.pages();
    for (String code : codes) {
      if (Rule.withId(code) == null) {
        String general = "cajetac reports this as `" + code + "`. Its message says what to change.";
        rule(code, code, pages.getOrDefault(code, "# " + code + "\n\n" + general + "\n"));
      }
    }
    json.writeEndArray();
  }

  /** A page starts with its title, and then sums itself up in a paragraph. */
  private void rule(String id, String summary, String page) throws IOException {
    json.writeStartObject();
    json.writeStringField("id", id);
    new SarifResult(json).message("shortDescription", summary);
    new SarifResult(json)
        .message("fullDescription", page.split("\n\n", 3)[1].strip().replace('\n', ' '));
    json.writeObjectFieldStart("help");
    json.writeStringField("text", RulePage.plainText(page));
    json.writeStringField("markdown", page);
    json.writeEndObject();
    json.writeEndObject();
  }
}
