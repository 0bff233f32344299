package dev.cajetac.lint.explain;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Footprint;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.solve.Bodies;
import dev.cajetac.lint.solve.Summaries;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The life of one variable: whether it owns or borrows, from whom, and where that ends. */
public final class Life {
  /** What a variable is to its value. */
  public enum State {
    OWNS,
    MAY_OWN,
    BORROWS,
    /** It borrows what it once owned. */
    MOVED
  }

  /** A line's code, and the state in which the variable enters it. */
  public record Stretch(Span span, State state) {}

  private final TitleFlow flow;
  private final Local local;
  private final List<Ending> endings;

  private Life(TitleFlow flow, Local local) {
    this.flow = flow;
    this.local = local;
    endings = Ending.allOf(flow);
  }

  /** Null unless the method or a lambda in it declares a variable there that can hold a title. */
  public static @Nullable Life of(Span declaration, MethodSymbol method, Summaries summaries) {
    Body whole = Bodies.of(summaries.program(), method);
    for (Body body : whole == null ? List.<Body>of() : whole.withLambdas()) {
      for (Local local : body.locals()) {
        if ((local.kind() == Local.Kind.VARIABLE || local.kind() == Local.Kind.FORMAL)
            && local.span().equals(declaration)
            && local.type().isReference()) {
          return new Life(new TitleFlow(body, summaries), local);
        }
      }
    }
    return null;
  }

  public List<String> sentences() {
    Set<String> said = new LinkedHashSet<>();
    Map<Local, Span> lenders = new LinkedHashMap<>();
    if (local.kind() == Local.Kind.FORMAL) {
      said.add(
          switch (local.mark()) {
            case OWNED -> "Owns what the caller hands over.";
            case PLAIN -> "Borrows from the caller, or owns if the caller hands over the title.";
            case BORROWED -> "Borrows from the caller.";
          });
    }
    for (TitleFlow.Point point : flow.points()) {
      Instruction instruction = point.instruction();
      if (local.equals(Footprint.written(instruction))) {
        for (Holding holding : point.after().getOrDefault(local, Set.of())) {
          said.add(beginning(holding, instruction));
          if (holding.lender() != null) {
            lenders.putIfAbsent(holding.lender(), instruction.span());
          }
        }
      }
    }
    if (said.isEmpty()) {
      said.add("Holds only null or a literal, which never drops.");
    }
    lenders.remove(local);
    lenders.forEach((lender, from) -> said.addAll(ends(lender, from, "`" + lender.name() + "`")));
    List<String> own = ends(local, local.span(), "It");
    said.addAll(own.isEmpty() ? List.of("It goes out of scope on line " + lastLine() + ".") : own);
    return List.copyOf(said);
  }

  private static String beginning(Holding holding, Instruction write) {
    String value = Quotes.of(holding.origin());
    int number = write.span().line();
    String line = " on line " + number + ".";
    Local lender = holding.lender();
    if (holding.owns()) {
      return "Owns "
          + (holding.kind() == Holding.Kind.CAUGHT ? "the exception" : value)
          + " from line "
          + number
          + ".";
    }
    if (holding.mayOwn()) {
      return "Takes " + value + " on line " + number + ", and owns it if that has the title.";
    }
    if (lender == null) {
      return "Borrows " + value + line;
    }
    String name = "`" + lender.name() + "`";
    return "Borrows " + (name.equals(value) ? "" : value + " ") + "from " + name + line;
  }

  /** Where a variable gives up its title, from some place on. */
  private List<String> ends(Local variable, Span from, String subject) {
    Map<String, Set<Integer>> lines = new LinkedHashMap<>();
    for (Ending ending : endings) {
      if (ending.span().end() <= from.start()) {
        continue;
      }
      if (ending.local().equals(variable)) {
        lines
            .computeIfAbsent(wording(ending), unused -> new TreeSet<>())
            .add(ending.span().endLine());
      } else if (ending.kind() == Ending.Kind.DROP
          && ending.local().span().equals(variable.span())) {
        lines
            .computeIfAbsent("may drop an earlier value%s", unused -> new TreeSet<>())
            .add(ending.span().endLine());
      }
    }
    List<String> sentences = new ArrayList<>();
    lines.forEach(
        (wording, some) -> {
          String numbers = some.stream().map(String::valueOf).collect(Collectors.joining(", "));
          String where = (some.size() == 1 ? " on line " : " on lines ") + numbers;
          sentences.add(subject + " " + wording.replace("%s", where) + ".");
        });
    return sentences;
  }

  /** With {@code %s} for the lines. */
  private static String wording(Ending ending) {
    String unsure = ending.isCertain() ? "" : ", if it has the title";
    String to = ending.destination().isEmpty() ? "" : " to " + ending.destination();
    return switch (ending.kind()) {
      case DROP -> "drops its value%s" + unsure;
      case REPLACEMENT ->
          (ending.isCertain() ? "drops" : "may drop") + " its value for a new one%s";
      case MOVE -> "hands its title on" + to + "%s";
      case DROP_IN_CALLEE -> "hands its title on" + to + "%s, which drops the value";
    };
  }

  private int lastLine() {
    int last = 0;
    for (Instruction instruction : flow.body().instructions()) {
      if (instruction instanceof Instruction.Drop drop && drop.local().equals(local)) {
        last = Math.max(last, drop.span().endLine());
      }
    }
    return last == 0 ? flow.body().span().endLine() : last;
  }

  /** The lines from the declaration to the end of the scope, without their indentation. */
  public List<Stretch> stretches() {
    SourceFile file = local.span().file();
    Map<Integer, State> states = new HashMap<>();
    for (TitleFlow.Point point : flow.points()) {
      Span span = point.instruction().span();
      Set<Holding> held = point.before().getOrDefault(local, Set.of());
      held = held.isEmpty() ? point.after().getOrDefault(local, Set.of()) : held;
      if (span.file() == file && !held.isEmpty()) {
        int line = point.instruction() instanceof Instruction.Drop ? span.endLine() : span.line();
        states.putIfAbsent(line, stateOf(held));
      }
    }
    List<Stretch> stretches = new ArrayList<>();
    State state = flow.atEntry(local).isEmpty() ? null : stateOf(flow.atEntry(local));
    for (int line = local.span().line(), last = lastLine(); line <= last; line++) {
      state = states.getOrDefault(line, state);
      String text = file.lineText(line);
      int start = file.lineStart(line) + text.length() - text.stripLeading().length();
      int end = file.lineStart(line) + text.stripTrailing().length();
      if (state != null && start < end) {
        stretches.add(
            new Stretch(new Span(file, Math.max(start, local.span().start()), end), state));
      }
    }
    return stretches;
  }

  private static State stateOf(Set<Holding> held) {
    if (Holding.anyMayOwn(held)) {
      return Holding.allOwn(held) ? State.OWNS : State.MAY_OWN;
    }
    return held.stream().anyMatch(one -> one.kind() == Holding.Kind.MOVED)
        ? State.MOVED
        : State.BORROWS;
  }
}
