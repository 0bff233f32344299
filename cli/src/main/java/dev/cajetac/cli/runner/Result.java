package dev.cajetac.cli.runner;

import dev.cajetac.cli.suite.TestCase;
import java.time.Duration;
import java.util.List;

/**
 * A finished test.
 *
 * @param reason why it did not pass, in a line or so
 * @param output its standard output and error as one text, with the middle left out if it is long
 */
public record Result(
    TestCase test,
    Verdict verdict,
    String reason,
    Duration time,
    String output,
    List<Incident> incidents) {

  static Result unrun(TestCase test, Verdict verdict, String reason) {
    return new Result(test, verdict, reason, Duration.ZERO, "", List.of());
  }

  public List<Incident> incidents(Incident.Category category) {
    return incidents.stream().filter(incident -> incident.category() == category).toList();
  }
}
