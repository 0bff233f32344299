package dev.cajetac.lint;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cajetac.contracts.ContractSet;
import dev.cajetac.contracts.format.ClassContract;
import dev.cajetac.contracts.format.MethodContract;
import dev.cajetac.contracts.format.Signature;
import dev.cajetac.contracts.model.Effects;
import dev.cajetac.frontend.bind.Binder;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.Dialect;
import dev.cajetac.frontend.model.Library;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.parser.Parser;
import dev.cajetac.frontend.project.RootedUnit;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.lint.paths.Coverage;
import dev.cajetac.lint.shares.Shares;
import dev.cajetac.lint.solve.Summaries;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SharesTest {
  private static final String PAGE =
      """
      public class Page {
        int32 refs = 1;
        int8[] bytes;
        public Page retain() { this.refs++; return this; }
        public boolean last() { return --this.refs == 0; }
        public void release() { if (this.last()) { this.bytes = null; } }
        public static #Page open() { return heap Page(); }
        public int32 size() { return 0; }
      }
      """;

  private static final String USER =
      """
      public class Main {
        static void used(Page p) { Page q = p; p.release(); q.size(); }
        static void twice() { Page a #= Page.open(); a.release(); a.release(); }
        static void leaked(Page p, boolean skip) { p.retain(); if (skip) { return; } p.release(); }
        static void disposed(Page p) { if (p.last()) { p.size(); } }
      }
      """;

  private static final List<String> STORIES =
      List.of(
          "use-after-release at q; p.release(): its share is released here, through `p`",
          "double-release at a.release(); a.release(): first released here",
          "leaked-share at p.retain(); return;: the share is still held here");

  @Test
  void findingsNameThePlacesOfTheirStory() {
    assertEquals(STORIES, stories(Linted.of(PAGE + USER).diagnostics()));
  }

  @Test
  void inferredEffectsStandInForTheSource() {
    Program library = bind("package lib;\n" + PAGE, ContractSet.shipped());
    Summaries summaries = new Summaries(library, ContractSet.shipped());
    Shares shares = new Shares(summaries);
    ClassSymbol page = library.classes().getFirst();
    List<MethodContract> methods = new ArrayList<>();
    for (MethodSymbol method : page.methods()) {
      Effects effects = shares.addTo(summaries.of(method).effects(), method, false);
      methods.add(new MethodContract(Signature.parse(method.signature()), effects));
    }
    ContractSet contracts =
        ContractSet.with(
            List.of(
                new ClassContract(page.name(), "class Page", "", List.of(), List.of(), methods)));

    LintResult result =
        BorrowLint.run(
            bind("import lib.Page;\n" + USER, contracts),
            new LintOptions(contracts, Set.of(), Coverage.NONE),
            (done, total) -> {});

    assertEquals(STORIES, stories(result.diagnostics()));
  }

  @Test
  void aDependencyWithSourceDropsContentsOnlyWithTheLastShare() {
    String text = Linted.read(Linted.PROGRAMS.resolve("shares/contents.cajeta"));
    int split = text.indexOf("public final class Main");
    SourceFile source =
        new SourceFile(
            "Page.cajeta",
            "package lib;\n" + text.substring(0, split),
            SourceFile.Origin.DEPENDENCY);
    Library library =
        new Library() {
          @Override
          public SourceFile sourceOf(String name) {
            return name.equals("lib.Page") || name.equals("lib.Slot") ? source : null;
          }

          @Override
          public String qualify(String simpleName) {
            return null;
          }
        };

    LintResult result =
        BorrowLint.run(
            bind("import lib.Page; import lib.Slot;\n" + text.substring(split), library),
            new LintOptions(ContractSet.shipped(), Set.of(), Coverage.NONE),
            (done, total) -> {});

    assertEquals(
        List.of("use-after-drop", "use-after-release", "use-after-release"),
        result.diagnostics().stream().map(Diagnostic::code).sorted().toList());
  }

  private static Program bind(String text, Library library) {
    SourceFile file = new SourceFile("Main.cajeta", text, SourceFile.Origin.PROJECT);
    return Binder.bind(
        List.of(new RootedUnit(Parser.parse(file), file.name())), library, Dialect.TODAY);
  }

  private static List<String> stories(List<Diagnostic> findings) {
    List<String> stories = new ArrayList<>();
    for (Diagnostic finding : findings) {
      StringBuilder story = new StringBuilder(finding.code() + " at " + finding.span().text());
      for (Diagnostic.Related place : finding.related()) {
        story.append("; ").append(place.span().text()).append(": ").append(place.message());
      }
      stories.add(story.toString());
    }
    return stories;
  }
}
