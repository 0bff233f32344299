package dev.cajetac.cli.lsp;

import dev.cajetac.cli.input.Places;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.source.Span;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.eclipse.lsp4j.DiagnosticRelatedInformation;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.services.LanguageClient;

/** Tells the editor the diagnostics of each file whose diagnostics or version have changed. */
final class Publisher {
  private Map<String, PublishDiagnosticsParams> published = Map.of();
  private Set<String> announced = Set.of();

  void publish(Workspace workspace, LanguageClient client) {
    Map<Path, Set<org.eclipse.lsp4j.Diagnostic>> byFile = new HashMap<>();
    workspace.documents().keySet().forEach(path -> byFile.put(path, new LinkedHashSet<>()));
    Set<String> unplaced = new HashSet<>();
    for (Diagnostic diagnostic : workspace.diagnostics()) {
      Span span = diagnostic.span();
      if (span != null) {
        byFile
            .computeIfAbsent(Places.of(span.file()), path -> new LinkedHashSet<>())
            .add(convert(diagnostic, workspace));
      } else if (unplaced.add(diagnostic.message()) && !announced.contains(diagnostic.message())) {
        boolean isError = diagnostic.severity() == Diagnostic.Severity.ERROR;
        client.showMessage(
            new MessageParams(
                isError ? MessageType.Error : MessageType.Info, diagnostic.message()));
      }
    }
    announced = unplaced;

    Map<String, PublishDiagnosticsParams> now = new HashMap<>();
    byFile.forEach(
        (path, found) -> {
          Document document = workspace.documents().get(path);
          String uri = workspace.uriOf(path);
          Integer version = document == null ? null : document.version();
          now.put(uri, new PublishDiagnosticsParams(uri, List.copyOf(found), version));
        });
    for (String uri : published.keySet()) {
      if (!now.containsKey(uri)) {
        client.publishDiagnostics(new PublishDiagnosticsParams(uri, List.of()));
      }
    }
    for (PublishDiagnosticsParams file : now.values()) {
      if (!file.equals(published.get(file.getUri()))) {
        client.publishDiagnostics(file);
      }
    }
    published = now;
  }

  /** The diagnostic must have a place. */
  static org.eclipse.lsp4j.Diagnostic convert(Diagnostic diagnostic, Workspace workspace) {
    StringBuilder message = new StringBuilder(diagnostic.message());
    diagnostic.notes().forEach(note -> message.append("\nnote: ").append(note));
    DiagnosticSeverity severity =
        switch (diagnostic.severity()) {
          case ERROR -> DiagnosticSeverity.Error;
          case WARNING -> DiagnosticSeverity.Warning;
          case NOTE -> DiagnosticSeverity.Information;
        };
    org.eclipse.lsp4j.Diagnostic converted =
        new org.eclipse.lsp4j.Diagnostic(
            Positions.of(Objects.requireNonNull(diagnostic.span())),
            message.toString(),
            severity,
            "cajetac",
            diagnostic.code());
    List<DiagnosticRelatedInformation> story = new ArrayList<>();
    for (Diagnostic.Related related : diagnostic.related()) {
      Location place = workspace.locate(related.span());
      if (place != null) {
        story.add(new DiagnosticRelatedInformation(place, related.message()));
      }
    }
    converted.setRelatedInformation(story);
    return converted;
  }
}
