package dev.cajetac.cli.lsp;

import dev.cajetac.frontend.project.Manifest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.lsp4j.DidChangeWatchedFilesCapabilities;
import org.eclipse.lsp4j.DocumentSymbolCapabilities;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InlayHintWorkspaceCapabilities;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceFolder;

/** What the editor said of itself in the handshake. */
record Abilities(InitializeParams said) {
  boolean watchesFiles() {
    return isSet(
        workspace()
            .map(WorkspaceClientCapabilities::getDidChangeWatchedFiles)
            .map(DidChangeWatchedFilesCapabilities::getDynamicRegistration));
  }

  boolean refreshesHints() {
    return isSet(
        workspace()
            .map(WorkspaceClientCapabilities::getInlayHint)
            .map(InlayHintWorkspaceCapabilities::getRefreshSupport));
  }

  boolean nestsSymbols() {
    return isSet(
        Optional.ofNullable(said.getCapabilities().getTextDocument())
            .map(TextDocumentClientCapabilities::getDocumentSymbol)
            .map(DocumentSymbolCapabilities::getHierarchicalDocumentSymbolSupport));
  }

  /** The editor's folders that are projects. */
  List<Path> projects() {
    List<Path> found = new ArrayList<>();
    for (WorkspaceFolder folder :
        Objects.requireNonNullElse(said.getWorkspaceFolders(), List.<WorkspaceFolder>of())) {
      Path path = Document.localPathOf(folder.getUri());
      if (path != null && Files.exists(path.resolve(Manifest.FILE_NAME))) {
        found.add(path);
      }
    }
    return found;
  }

  private Optional<WorkspaceClientCapabilities> workspace() {
    return Optional.ofNullable(said.getCapabilities().getWorkspace());
  }

  private static boolean isSet(Optional<Boolean> flag) {
    return flag.orElse(false);
  }
}
