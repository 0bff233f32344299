package dev.cajetac.cli;

import dev.cajetac.cli.lsp.Server;
import dev.cajetac.cli.report.Terminal;
import dev.cajetac.sanitizer.cache.CacheDirectory;
import java.nio.file.Path;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** {@code cajetac lsp}: the language server. Only running it loads LSP4J. */
final class LspCommand implements Command {
  private final SettingsOptions settings = new SettingsOptions();
  private final OptionSpec unsafe =
      Options.flag("--unsafe-fixes", "Also offer the fixes that are not proved safe.");

  @Override
  public void declare(CommandSpec spec) {
    spec.usageMessage()
        .customSynopsis("cajetac lsp [OPTION...]")
        .description("Serves errors, ownership and navigation to an editor.")
        .footer("It speaks the Language Server Protocol on standard input and output.");
    spec.addOption(Options.flag("--stdio", "Has no effect; some editors pass it."));
    spec.addOption(unsafe);
    settings.declare(spec);
  }

  @Override
  public int run(Terminal terminal) {
    Path cache = CacheDirectory.of(System.getenv());
    return Server.serve(settings.settings(), Options.isSet(unsafe), cache, System.in, System.out);
  }
}
