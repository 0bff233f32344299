package dev.cajetac.cli.lsp;

import dev.cajetac.cli.edit.Change;
import dev.cajetac.cli.fix.Fixer;
import dev.cajetac.cli.input.Places;
import dev.cajetac.cli.report.Words;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** The code actions of one file. Each was verified as {@code --fix} verifies. */
record QuickFixes(Workspace workspace, Path file, boolean unsafeToo) {
  static final String FIX_ALL = CodeActionKind.SourceFixAll + ".cajetac";

  List<Either<Command, CodeAction>> actions(CodeActionParams params) {
    List<String> only = params.getContext() == null ? null : params.getContext().getOnly();
    boolean wantsAll = only != null && includes(only, FIX_ALL);
    boolean wantsEach = only == null || includes(only, CodeActionKind.QuickFix);
    Predicate<Diagnostic> isNear = it -> wantsEach && sharesLine(it, params.getRange());
    List<Either<Command, CodeAction>> actions = new ArrayList<>();
    if (fixable().stream().noneMatch(it -> wantsAll || isNear.test(it))) {
      return actions;
    }
    Fixer fixer = workspace.fixer();
    List<Diagnostic> fixable = fixable();
    List<Diagnostic> near = fixable.stream().filter(isNear).toList();
    for (Diagnostic finding : near) {
      addEach(finding, fixer, actions);
    }
    List<Change> all = wantsAll ? fixer.fixAll(fixable, false).changes() : List.of();
    if (!all.isEmpty()) {
      actions.add(Either.forRight(action("Apply the safe fixes of cajetac", FIX_ALL, all)));
    }
    return actions;
  }

  private List<Diagnostic> fixable() {
    List<Diagnostic> fixable = new ArrayList<>();
    for (Diagnostic problem : workspace.diagnostics()) {
      Span span = problem.span();
      if (span != null
          && problem.fixes().stream().anyMatch(fix -> fix.safe() || unsafeToo)
          && Places.of(span.file()).equals(file)) {
        fixable.add(problem);
      }
    }
    return fixable;
  }

  private static boolean includes(List<String> kinds, String kind) {
    return kinds.stream().anyMatch(asked -> (kind + ".").startsWith(asked + "."));
  }

  private static boolean sharesLine(Diagnostic finding, Range range) {
    Range own = Positions.of(Objects.requireNonNull(finding.span()));
    return own.getStart().getLine() <= range.getEnd().getLine()
        && range.getStart().getLine() <= own.getEnd().getLine();
  }

  private void addEach(Diagnostic finding, Fixer fixer, List<Either<Command, CodeAction>> actions) {
    boolean hasPreferred = false;
    for (Diagnostic.Fix fix : finding.fixes()) {
      List<Change> changes = fix.safe() || unsafeToo ? fixer.verify(finding, fix) : List.of();
      if (!changes.isEmpty()) {
        String words = Words.of(fix);
        String title = Character.toUpperCase(words.charAt(0)) + words.substring(1);
        CodeAction action = action(title, CodeActionKind.QuickFix, changes);
        action.setDiagnostics(List.of(Publisher.convert(finding, workspace)));
        action.setIsPreferred(fix.safe() && !hasPreferred);
        hasPreferred |= fix.safe();
        actions.add(Either.forRight(action));
      }
    }
  }

  private CodeAction action(String title, String kind, List<Change> changes) {
    Map<String, List<TextEdit>> edits = new HashMap<>();
    for (Change change : changes) {
      edits.put(workspace.uriOf(change.path()), textEdits(change));
    }
    CodeAction action = new CodeAction(title);
    action.setKind(kind);
    action.setEdit(new WorkspaceEdit(edits));
    return action;
  }

  private static List<TextEdit> textEdits(Change change) {
    // An editor keeps a byte order mark out of the text.
    int mark = change.before().startsWith("\uFEFF") ? 1 : 0;
    Change seen =
        new Change(change.path(), change.before().substring(mark), change.after().substring(mark));
    SourceFile text = new SourceFile("", seen.before(), SourceFile.Origin.PROJECT);
    List<TextEdit> edits = new ArrayList<>();
    for (Change.Hunk hunk : seen.hunks()) {
      Range range = Positions.of(new Span(text, hunk.start(), hunk.end()));
      edits.add(new TextEdit(range, hunk.replacement()));
    }
    return edits;
  }
}
