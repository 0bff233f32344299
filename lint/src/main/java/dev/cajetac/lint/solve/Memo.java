package dev.cajetac.lint.solve;

import dev.cajetac.contracts.model.Step;
import dev.cajetac.frontend.bind.Binder;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.resolve.Lookups;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.flow.Callees;
import dev.cajetac.lint.flow.FlowAnalysis;
import dev.cajetac.lint.graph.Graph;
import dev.cajetac.lint.summary.Summary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Carries the analyses of one program from a run to the next. The analysis of a body depends only
 * on the members that it looks up, and the answers that it gets from {@link Callees}. So its
 * questions are put again, in their order, and if the answers are as they were, so is the result.
 * The solver sees the same questions either way, which makes a run equal to a cold one, in cycles
 * too.
 */
public final class Memo {
  private sealed interface Question {}

  private record OfMethod(MethodSymbol method, boolean virtual) implements Question {}

  private record OfNumeric(Callee.Method callee) implements Question {}

  private record OfBody(MethodSymbol method) implements Question {}

  private record OfFaults(Body body) implements Question {}

  private record OfLambda(Body lambda) implements Question {}

  private record OfField(FieldSymbol field) implements Question {}

  private record OfDestructors(ClassSymbol type) implements Question {}

  private static final class Analysis {
    final Map<Question, Object> answers;
    final Lookups.Derived<FlowAnalysis.Result> derived;
    final boolean quotesCallees;
    int lastRun;

    Analysis(Map<Question, Object> answers, Lookups.Derived<FlowAnalysis.Result> derived) {
      this.answers = answers;
      this.derived = derived;
      FlowAnalysis.Result result = derived.value();
      this.quotesCallees = !result.faults().isEmpty() || Likeness.quotesCallees(result.summary());
    }
  }

  // A member of a cycle has one analysis for each round.
  private final Map<Body, List<Analysis>> known = new HashMap<>();
  private Likeness likeness = new Likeness();
  private int run;
  private int analyses;

  void beginRun() {
    run++;
    likeness = new Likeness();
    analyses = 0;
  }

  /** For the end of a run over the whole program. One that stops early loses nothing. */
  public void forgetUnused() {
    known.values().forEach(some -> some.removeIf(analysis -> analysis.lastRun != run));
    known.values().removeIf(List::isEmpty);
  }

  int analyses() {
    return analyses;
  }

  FlowAnalysis.Result analyse(Body body, Callees callees) {
    Analysis analysis = null;
    for (Analysis candidate : List.copyOf(known.getOrDefault(body, List.of()))) {
      if (candidate.derived.isCurrent() && stillHolds(candidate, callees)) {
        analysis = candidate;
        break;
      }
    }
    if (analysis == null) {
      analyses++;
      Lookups lookups = Binder.lookups(callees.program());
      Recorder recorder = new Recorder(callees, lookups, new LinkedHashMap<>());
      analysis =
          new Analysis(
              recorder.answers(), lookups.derive(() -> FlowAnalysis.analyse(body, recorder)));
      known.computeIfAbsent(body, unused -> new ArrayList<>(1)).add(analysis);
    }
    analysis.lastRun = run;
    return analysis.derived.value();
  }

  private boolean stillHolds(Analysis analysis, Callees callees) {
    for (Map.Entry<Question, Object> entry : analysis.answers.entrySet()) {
      Object answer = ask(entry.getKey(), callees);
      boolean same =
          switch (answer) {
            case Summary summary ->
                likeness.isSame((Summary) entry.getValue(), summary, analysis.quotesCallees);
            case Step step -> Likeness.isSame((Step) entry.getValue(), step);
            default -> answer.equals(entry.getValue());
          };
      if (!same) {
        return false;
      }
      // The newer answer is the quicker to compare next time, and keeps no old text alive.
      entry.setValue(answer);
    }
    return true;
  }

  private static Object ask(Question question, Callees callees) {
    return switch (question) {
      case OfMethod q -> callees.of(q.method(), q.virtual());
      case OfNumeric q -> callees.ofNumeric(q.callee());
      case OfBody q -> Optional.ofNullable(callees.bodyOf(q.method()));
      case OfFaults q -> callees.faultyDrops(q.body());
      case OfLambda q -> callees.ofLambda(q.lambda());
      case OfDestructors q -> callees.destructors(q.type());
      case OfField q -> callees.step(q.field());
    };
  }

  private record Recorder(Callees callees, Lookups lookups, Map<Question, Object> answers)
      implements Callees {
    private Object answer(Question question) {
      Object answer = lookups.apart(() -> ask(question, callees));
      answers.putIfAbsent(question, answer);
      return answer;
    }

    @Override
    public Summary of(MethodSymbol method, boolean virtual) {
      return (Summary) answer(new OfMethod(method, virtual));
    }

    @Override
    public Summary ofNumeric(Callee.Method callee) {
      return (Summary) answer(new OfNumeric(callee));
    }

    @Override
    public @Nullable Body bodyOf(MethodSymbol method) {
      answer(new OfBody(method));
      return lookups.apart(() -> callees.bodyOf(method));
    }

    @Override
    public Set<Span> faultyDrops(Body body) {
      answer(new OfFaults(body));
      return callees.faultyDrops(body);
    }

    @Override
    public Summary ofLambda(Body lambda) {
      return (Summary) answer(new OfLambda(lambda));
    }

    @Override
    public Step step(FieldSymbol field) {
      return (Step) answer(new OfField(field));
    }

    @Override
    public Graph graphOf(Body body) {
      return callees.graphOf(body);
    }

    @Override
    public Program program() {
      return callees.program();
    }

    @Override
    public List<MethodSymbol> destructors(ClassSymbol type) {
      answer(new OfDestructors(type));
      return callees.destructors(type);
    }
  }
}
