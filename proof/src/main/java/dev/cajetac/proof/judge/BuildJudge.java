package dev.cajetac.proof.judge;

import dev.cajetac.proof.judge.Executable.Exit;
import dev.cajetac.proof.judge.Executable.Request;
import dev.cajetac.proof.model.Trace;
import dev.cajetac.sanitizer.link.Workspace;
import dev.cajetac.sanitizer.options.BuildException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Judges one mode's build of some programs by the model. Every clean input of every program runs,
 * and one stale input of each faulty program.
 */
public final class BuildJudge {
  private static final int REPORT_STATUS = 66;
  private static final int STACK_DEPTH = 32;
  private static final Pattern PLACE = Pattern.compile("(\\w+\\.cajeta):(\\d+)");

  private record Run(int program, Trace trace) {
    Request request() {
      return new Request(program, trace.input());
    }
  }

  private final List<Subject> subjects;
  private final Mode mode;
  private final Map<Integer, Ruling> disagreements = new TreeMap<>();

  private BuildJudge(List<Subject> subjects, Mode mode) {
    this.subjects = subjects;
    this.mode = mode;
  }

  /** A ruling for each program. */
  public static List<Ruling> judge(List<Subject> subjects, Mode mode) {
    Map<Integer, Ruling> found = disagreements(subjects, mode);
    Ruling agrees = new Ruling(Verdict.AGREES, kindOf(mode), "");
    return IntStream.range(0, subjects.size())
        .mapToObj(i -> found.getOrDefault(i, agrees))
        .toList();
  }

  private static String kindOf(Mode mode) {
    return mode.name().toLowerCase(Locale.ROOT);
  }

  private static Map<Integer, Ruling> disagreements(List<Subject> subjects, Mode mode) {
    BuildJudge judge = new BuildJudge(subjects, mode);
    try (Workspace workspace = Workspace.create()) {
      Executable executable = Executable.build(subjects, mode.options(), workspace);
      if (mode == Mode.REGISTRY_O2) {
        judge.compareWithUnoptimised(executable);
      } else {
        judge.runAll(executable);
      }
    } catch (BuildException e) {
      judge.blameBuild(e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
    return judge.disagreements;
  }

  private void blameBuild(BuildException failure) {
    if (subjects.size() == 1) {
      rule(0, Verdict.BUILD_FAILURE, failure.getMessage() + "\n" + failure.diagnostics());
      return;
    }
    int half = subjects.size() / 2;
    disagreements.putAll(disagreements(subjects.subList(0, half), mode));
    disagreements(subjects.subList(half, subjects.size()), mode)
        .forEach((index, ruling) -> disagreements.put(half + index, ruling));
    if (disagreements.isEmpty()) {
      throw failure;
    }
  }

  /** The model does not know what the registry reports, so the build at -O0 says. */
  private void compareWithUnoptimised(Executable optimised)
      throws IOException, InterruptedException {
    try (Workspace workspace = Workspace.create()) {
      Executable reference = Executable.build(subjects, mode.options(false), workspace);
      for (int i = 0; i < subjects.size(); i++) {
        List<Trace> traces = subjects.get(i).prediction().traces();
        Trace trace = traces.stream().filter(Trace::isStale).findFirst().orElse(traces.getLast());
        List<Request> request = List.of(new Request(i, trace.input()));
        Exit expected = reference.run(request, 0);
        Exit actual = optimised.run(request, 0);
        if (!actual.agreesWith(expected)) {
          rule(
              i,
              Verdict.OTHER_REPORT,
              "With %d arguments, -O0 gives %s\nand -O2 gives %s\n"
                  .formatted(trace.input(), expected, actual));
        }
      }
    }
  }

  private void runAll(Executable executable) throws IOException, InterruptedException {
    List<Run> clean = new ArrayList<>();
    for (int i = 0; i < subjects.size(); i++) {
      List<Run> stale = new ArrayList<>();
      for (Trace trace : subjects.get(i).prediction().traces()) {
        (trace.isStale() ? stale : clean).add(new Run(i, trace));
      }
      if (!stale.isEmpty()) {
        Run run = stale.get(stale.size() / 2);
        // A stack costs ten times the run, and is needed only for an access in a callee.
        Exit exit = executable.run(List.of(run.request()), 0);
        if (mode != Mode.ADDRESS_O0 && !namesStaleLine(run, exit.err())) {
          exit = executable.run(List.of(run.request()), STACK_DEPTH);
        }
        checkStale(run, exit);
      }
    }
    checkClean(executable, clean);
  }

  /** All in one process. If anything is amiss, halves find out whose fault it is. */
  private boolean checkClean(Executable executable, List<Run> all)
      throws IOException, InterruptedException {
    List<Run> runs = all.stream().filter(run -> !disagreements.containsKey(run.program())).toList();
    if (runs.isEmpty()) {
      return all.isEmpty();
    }
    Exit exit = executable.run(runs.stream().map(Run::request).toList(), STACK_DEPTH);
    boolean printedRight = printedRight(runs, exit.out());
    if (printedRight && exit.status() == 0 && exit.err().isEmpty()) {
      return true;
    }
    int half = runs.size() / 2;
    if (half > 0) {
      boolean firstAgrees = checkClean(executable, runs.subList(0, half));
      if (!checkClean(executable, runs.subList(half, runs.size())) || !firstAgrees) {
        return false;
      }
    }
    Verdict verdict = exit.status() == 0 ? Verdict.WRONG_OUTPUT : Verdict.FALSE_REPORT;
    rule(
        runs.getLast(), printedRight && exit.err().contains("leak") ? Verdict.LEAK : verdict, exit);
    return false;
  }

  private static boolean printedRight(List<Run> runs, List<String> out) {
    List<String> rest = out;
    for (Run run : runs) {
      int end = rest.indexOf(Executable.END);
      if (end < 0 || !run.trace().allows(rest.subList(0, end))) {
        return false;
      }
      rest = out.subList(out.size() - rest.size() + end + 1, out.size());
    }
    return rest.isEmpty();
  }

  private void checkStale(Run run, Exit exit) {
    boolean reported =
        mode == Mode.ADDRESS_O0
            ? exit.err().contains("AddressSanitizer")
            : exit.status() == REPORT_STATUS && namesStaleLine(run, exit.err());
    int length = run.trace().output().size();
    // AddressSanitizer is the baseline. It may stop later or never, but not earlier.
    List<String> out =
        mode == Mode.ADDRESS_O0 && exit.out().size() > length
            ? exit.out().subList(0, length)
            : exit.out();
    if (!reported && mode != Mode.ADDRESS_O0) {
      rule(run, Verdict.MISSED_ACCESS, exit);
    } else if (!run.trace().allows(out)) {
      rule(run, Verdict.WRONG_OUTPUT, exit);
    }
  }

  /** Library lines are numbered differently in a program alone, so their text is compared. */
  private boolean namesStaleLine(Run run, String report) {
    Subject subject = subjects.get(run.program());
    int line = run.trace().staleLine();
    int history = report.indexOf("\n  allocated ");
    for (Matcher place = PLACE.matcher(report); place.find(); ) {
      int named = Integer.parseInt(place.group(2));
      boolean same =
          place.group(1).equals(Executable.LIBRARY_FILE)
              ? Subject.lineOf(Executable.LIBRARY, named)
                  .equals(Subject.lineOf(subject.whole(), line))
              : place.group(1).equals(Executable.fileOf(run.program())) && named == line;
      if (same && (history < 0 || place.start() < history)) {
        return report.lines().findFirst().orElseThrow().contains("cajeta-borrow:");
      }
    }
    return false;
  }

  private void rule(Run run, Verdict verdict, Exit exit) {
    Trace trace = run.trace();
    rule(
        run.program(),
        verdict,
        "With %d arguments, the model prints %s%s.\nThe build prints %s, with status %d.\n%s\n"
            .formatted(
                trace.input(),
                trace.output(),
                trace.isStale() ? " and stops at line " + trace.staleLine() : "",
                exit.out(),
                exit.status(),
                exit.err()));
  }

  private void rule(int program, Verdict verdict, String detail) {
    disagreements.putIfAbsent(program, new Ruling(verdict, kindOf(mode), detail));
  }
}
