package dev.cajetac.contracts.format;

import dev.cajetac.contracts.yaml.YamlFile;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.parser.Parser;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.CompilationUnit;
import dev.cajetac.frontend.syntax.Member;
import java.util.List;
import org.yaml.snakeyaml.nodes.ScalarNode;

/** Has the parser read a contract's Cajeta text, and places what it objects to in the YAML. */
final class DeclarationCheck {
  private final YamlFile yaml;
  private final ClassContract type;
  private final List<ScalarNode> lines;

  /** Takes the node behind each line of the class's {@link StubSource}. */
  DeclarationCheck(YamlFile yaml, ClassContract type, List<ScalarNode> lines) {
    this.yaml = yaml;
    this.type = type;
    this.lines = lines;
  }

  void run() {
    for (ScalarNode line : lines) {
      if (line.getValue().contains("\n") || line.getValue().contains("\r")) {
        yaml.error(line, "a declaration takes one line");
        return;
      }
    }
    SourceFile stub =
        new SourceFile("", StubSource.of(List.of(type)), SourceFile.Origin.DEPENDENCY);
    CompilationUnit unit = Parser.parse(stub);
    if (!unit.diagnostics().isEmpty()) {
      Diagnostic first = unit.diagnostics().getFirst();
      Span span = first.span();
      ScalarNode node = line(span == null ? 1 : span.line());
      Span written = yaml.span(node);
      boolean isCut = node.isPlain() && written.file().text().startsWith(" #", written.end());
      String hint = isCut ? "; quote it, since `#` starts a comment" : "";
      yaml.error(node, "not valid Cajeta: " + first.message() + hint);
    } else if (unit.isScript()
        || unit.types().size() != 1
        || !unit.packageName().equals(type.qualifier())
        || !unit.types().getFirst().name().text().equals(type.simpleName())) {
      yaml.error(line(2), "expected the header of a type named `" + type.simpleName() + "`");
    } else {
      checkMembers(unit.types().getFirst().members());
    }
  }

  /** Each line must be one member of its kind, since effects are matched to members. */
  private void checkMembers(List<Member> members) {
    int count = type.fields().size() + type.methods().size();
    for (int at = 0; at < Math.max(count, members.size()); at++) {
      int line = lines.size() - count + at + 1;
      boolean isField = at < type.fields().size();
      Member member = at < members.size() ? members.get(at) : null;
      if (member == null || member.span().line() != line) {
        int guilty = member == null ? line : Math.min(line, member.span().line());
        yaml.error(line(guilty), "expected one declaration");
        return;
      }
      if (!(isField ? member instanceof Member.Field : isAsListed(member, at))) {
        yaml.error(line(line), isField ? "expected a field" : "expected a method's signature");
        return;
      }
    }
  }

  private boolean isAsListed(Member member, int index) {
    Signature listed = type.methods().get(index - type.fields().size()).signature();
    return member instanceof Member.Method method
        && method.parameters().size() == listed.formalTypes().size();
  }

  private ScalarNode line(int number) {
    return lines.get(Math.min(number, lines.size()) - 1);
  }
}
