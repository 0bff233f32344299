package dev.cajetac.proof.mutate;

import dev.cajetac.cli.driver.Analysis;
import dev.cajetac.cli.input.Places;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One {@code #} that is removed or added.
 *
 * @param file relative to the project
 */
record Mutant(Path file, int line, int offset, boolean adds) {
  private static final Pattern TOKEN =
      Pattern.compile(
          "//[^\\n]*|/\\*.*?\\*/|\"(?:\\\\.|[^\"\\\\])*+\"|'(?:\\\\.|[^'\\\\])*+'|#",
          Pattern.DOTALL);

  /** Each {@code #} in the project's own code, and each lend of a variable that could take one. */
  static List<Mutant> allOf(Analysis analysis) {
    Path root = analysis.project().directory();
    Set<Mutant> all = new LinkedHashSet<>();
    for (ClassSymbol type : analysis.program().ownClasses()) {
      for (MethodSymbol method : type.executables()) {
        Body own = method.span().isGenerated() ? null : analysis.program().body(method);
        if (own == null) {
          continue;
        }
        Span extent = method.extent();
        Matcher tokens = TOKEN.matcher(extent.text());
        while (tokens.find()) {
          if (tokens.group().equals("#")) {
            all.add(at(root, extent.file(), extent.start() + tokens.start(), false));
          }
        }
        for (Body body : own.withLambdas()) {
          for (Instruction instruction : body.instructions()) {
            lendsOf(instruction)
                .forEach(lend -> all.add(at(root, lend.file(), lend.start(), true)));
          }
        }
      }
    }
    return new ArrayList<>(all);
  }

  private static List<Span> lendsOf(Instruction instruction) {
    List<Operand> lent = List.of();
    if (instruction instanceof Instruction.Store store) {
      lent = List.of(store.value());
    } else if (instruction instanceof Instruction.Call call
        && call.callee() instanceof Callee.Method callee) {
      lent = call.arguments().subList(callee.symbol().isStatic() ? 0 : 1, call.arguments().size());
    }
    return lent.stream()
        .filter(
            operand ->
                operand instanceof Operand.Lend(Local local, Span span)
                    && local.type().isReference()
                    && local.kind() != Local.Kind.RECEIVER
                    && !span.isGenerated()
                    && span.text().equals(local.name()))
        .map(Operand::span)
        .toList();
  }

  private static Mutant at(Path root, SourceFile file, int offset, boolean adds) {
    return new Mutant(root.relativize(Places.of(file)), file.line(offset), offset, adds);
  }

  String applyTo(String text) {
    return text.substring(0, offset)
        + (adds ? "#" : "")
        + text.substring(adds ? offset : offset + 1);
  }

  static Mutant parse(String row) {
    String[] columns = row.split("\t", -1);
    return new Mutant(
        Path.of(columns[0]),
        Integer.parseInt(columns[1]),
        Integer.parseInt(columns[2]),
        columns[3].equals("add"));
  }

  @Override
  public String toString() {
    return file + "\t" + line + "\t" + offset + "\t" + (adds ? "add" : "remove");
  }
}
