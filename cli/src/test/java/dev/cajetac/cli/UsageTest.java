package dev.cajetac.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cajetac.cli.report.Terminal;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

class UsageTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          --lnit=borrow      | unknown option '--lnit'; did you mean '--lint'?
          --diag=json        | unknown option '--diag'; did you mean '--diag-format'?
          --lint=borow       | unknown value for --lint: 'borow'; did you mean 'borrow'?
          --diag-format=xml  | unknown value for --diag-format: 'xml'; use one of text, json, sarif
          --std=9            | unknown value for --std: '9'; use current, or a release of the compiler such as 0.34 or 0.21.1
          -Wno-drop-ordre    | unknown warning option: '-Wno-drop-ordre'; did you mean '-Wno-drop-order'?
          -Weror             | unknown warning option: '-Weror'; did you mean '-Werror'?
          -x                 | unknown option '-x'
          """)
  void aMistypedArgumentGetsASuggestion(String argument, String message) {
    assertEquals(
        new Run(1, "", "cajetac: error: " + message + "\nRun 'cajetac --help' for the options.\n"),
        Run.of(argument));
  }

  @Test
  void noArgumentsShowTheHelpAndFail() {
    assertEquals(new Run(1, "", Run.of("--help").out()), Run.of());
  }

  @Test
  void theHelpAlignsItsSynopsisAndSpellsOptionsAsTyped() {
    String help = Run.of("--help").out();
    assertTrue(help.lines().toList().get(1).startsWith("       cajetac "), help);
    assertTrue(help.contains(" -W[no-]RULE ") && help.contains(" --std=VERSION "), help);
  }

  @Test
  void aPathAloneIsToldWhatIsMissing() {
    Run run = Run.of(".");
    assertEquals(1, run.status());
    assertTrue(run.err().contains("--lint=borrow"), run.err());
  }

  @Test
  void printsItsVersion() {
    assertTrue(Run.of("--version").out().matches("cajetac \\d+\\.\\d+\\.\\d+\n"));
  }

  @Test
  void everyOptionIsInTheHelpTheCompletionTheManPageAndTheManual() throws IOException {
    String help = Run.of("--help").out();
    String completion = Run.of("--completion").out();
    String manPage = Run.of("--man-page").out().replace("\\-", "-");
    String manual = Files.readString(Path.of("../docs/command-line.md"));
    CommandSpec root = Commands.tree().getCommandSpec();
    for (OptionSpec option : root.options()) {
      for (String text : new String[] {help, completion, manPage, manual}) {
        assertTrue(
            option.hidden() || text.contains(option.longestName()),
            option.longestName() + " is not in:\n" + text);
      }
    }
    assertTrue(completion.contains("-Wno-drop-order"));
  }

  @Test
  void anInternalErrorIsOneLineAndEndsTheStream() throws IOException {
    StringWriter err = new StringWriter();
    Terminal terminal =
        new Terminal(new PrintWriter(new StringWriter()), new PrintWriter(err), false, Map.of());
    ReportOptions options = new ReportOptions();
    CommandSpec spec = CommandSpec.create();
    options.declare(spec);
    new CommandLine(spec).parseArgs("--diag-format=json");
    int status =
        options.report(
            terminal,
            report -> {
              throw new StackOverflowError();
            });
    assertEquals(1, status);
    assertEquals(2, err.toString().lines().count());
    assertTrue(
        err.toString()
            .contains(
                "\"status\":\"error\",\"message\":\"internal error: java.lang.StackOverflowError"),
        err.toString());
  }
}
