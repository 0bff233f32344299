package dev.cajetac.cli;

import dev.cajetac.cli.report.RulePage;
import dev.cajetac.cli.report.Terminal;
import dev.cajetac.lint.rules.Rule;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** {@code cajetac explain}: prints a rule's page of the manual. */
final class ExplainCommand implements Command {
  private @Nullable PositionalParamSpec rule;

  @Override
  public void declare(CommandSpec spec) {
    spec.usageMessage()
        .customSynopsis("cajetac explain [RULE]")
        .description("Explains a rule, with a faulty and a fixed example.");
    rule =
        PositionalParamSpec.builder()
            .paramLabel("RULE")
            .index("0")
            .arity("0..1")
            .required(false)
            .type(String.class)
            .completionCandidates(ids())
            .description("Or an error's id. Without one, the rules are listed.")
            .build();
    spec.addPositional(rule);
  }

  private static List<String> ids() {
    return Arrays.stream(Rule.values()).map(Rule::id).toList();
  }

  @Override
  public int run(Terminal terminal) throws IOException {
    String id = Objects.requireNonNull(rule).getValue();
    if (id == null) {
      RulePage.index().forEach(terminal.out()::println);
    } else {
      terminal.out().print(RulePage.explain(id));
    }
    return 0;
  }
}
