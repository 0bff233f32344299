package dev.cajetac.lint.solve;

import dev.cajetac.contracts.model.Step;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.flow.Callees;
import dev.cajetac.lint.flow.FlowAnalysis;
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
 * on the answers that it gets from {@link Callees}. So its questions are put again, in their order,
 * and if the answers are as they were, so is the result. The solver sees the same questions either
 * way, which makes a run equal to a cold one, in cycles too.
 */
public final class Memo {
  private sealed interface Question {}

  private record OfMethod(MethodSymbol method, boolean virtual) implements Question {}

  private record OfNumeric(Callee.Method callee) implements Question {}

  private record OfBody(MethodSymbol method) implements Question {}

  private record OfFaults(Body body) implements Question {}

  private record OfLambda(Body lambda) implements Question {}

  private record OfField(FieldSymbol field) implements Question {}

  private static final class Analysis {
    final Map<Question, Object> answers;
    final FlowAnalysis.Result result;
    final boolean quotesCallees;

    Analysis(Map<Question, Object> answers, FlowAnalysis.Result result) {
      this.answers = answers;
      this.result = result;
      this.quotesCallees = !result.faults().isEmpty() || Likeness.quotesCallees(result.summary());
    }
  }

  // A member of a cycle has one analysis for each round.
  private Map<Body, List<Analysis>> earlier = new HashMap<>();
  private Map<Body, List<Analysis>> current = new HashMap<>();
  private Likeness likeness = new Likeness();
  private int analyses;

  void beginRun() {
    earlier = current;
    current = new HashMap<>();
    likeness = new Likeness();
    analyses = 0;
  }

  int analyses() {
    return analyses;
  }

  FlowAnalysis.Result analyse(Body body, Callees callees) {
    Analysis analysis = null;
    for (Analysis candidate : earlier.getOrDefault(body, List.of())) {
      if (stillHolds(candidate, callees)) {
        analysis = candidate;
        break;
      }
    }
    if (analysis == null) {
      analyses++;
      Recorder recorder = new Recorder(callees, new LinkedHashMap<>());
      analysis = new Analysis(recorder.answers(), FlowAnalysis.analyse(body, recorder));
    }
    current.computeIfAbsent(body, unused -> new ArrayList<>(1)).add(analysis);
    return analysis.result;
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
      case OfField q -> callees.step(q.field());
    };
  }

  /** The program and the destructors follow from declarations, which are fixed for a memo. */
  private record Recorder(Callees callees, Map<Question, Object> answers) implements Callees {
    private Object answer(Question question) {
      Object answer = ask(question, callees);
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
      return callees.bodyOf(method);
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
    public Program program() {
      return callees.program();
    }

    @Override
    public List<MethodSymbol> destructors(ClassSymbol type) {
      return callees.destructors(type);
    }
  }
}
