package dev.cajetac.sanitizer;

import dev.cajetac.frontend.source.SourceFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One static method of a test program's {@code Main}, and what the comments expect of it. {@code
 * programs/README.md} lists the comments.
 *
 * @param name the package and the method, as in {@code tasks.Main.results}
 * @param isStale whether it makes an access that only the sanitizer can survive
 */
record Scenario(
    String name,
    boolean hasResult,
    int status,
    boolean isStale,
    List<String> out,
    List<Message> err) {
  private static final int SANITIZER_STATUS = 66;
  private static final Pattern RUN =
      Pattern.compile("static (\\w+) (\\w+)\\(\\) \\{ // run(, stale)?(?:, status (\\d+))?$");
  private static final Pattern EXPECTATION = Pattern.compile("// (out|err)(?: for (\\w+))?: (.*)$");

  /** Standard error has the text, and names the place of the comment. */
  record Message(String text, String place) {}

  static List<Scenario> in(SourceFile file, String packageName) {
    Map<String, Scenario> byMethod = new LinkedHashMap<>();
    Map<Integer, Scenario> byLine = new LinkedHashMap<>();
    for (int line = 1; line <= file.lineCount(); line++) {
      Matcher run = RUN.matcher(file.lineText(line));
      if (run.find()) {
        boolean isStale = run.group(3) != null;
        int status =
            isStale
                ? SANITIZER_STATUS
                : Integer.parseInt(Objects.requireNonNullElse(run.group(4), "0"));
        String name = packageName + ".Main." + run.group(2);
        Scenario scenario =
            new Scenario(
                name,
                !run.group(1).equals("void"),
                status,
                isStale,
                new ArrayList<>(),
                new ArrayList<>());
        byMethod.put(run.group(2), scenario);
        byLine.put(line, scenario);
      }
    }
    Scenario current = null;
    for (int line = 1; line <= file.lineCount(); line++) {
      current = byLine.getOrDefault(line, current);
      Matcher expected = EXPECTATION.matcher(file.lineText(line));
      if (expected.find()) {
        String place = file.name() + ":" + line + ":";
        Scenario owner =
            Objects.requireNonNull(
                expected.group(2) == null ? current : byMethod.get(expected.group(2)), place);
        if (expected.group(1).equals("out")) {
          owner.out().add(expected.group(3));
        } else {
          owner.err().add(new Message(expected.group(3), place));
        }
      }
    }
    return List.copyOf(byMethod.values());
  }

  /** The statement that runs it from the common entry method. */
  String dispatch() {
    String call = hasResult ? "return " + name + "();" : name + "(); return 0;";
    return "if (args[0] == \"" + name + "\") { " + call + " }\n";
  }
}
