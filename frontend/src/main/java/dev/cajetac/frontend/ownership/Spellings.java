package dev.cajetac.frontend.ownership;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.LanguageRule;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.MethodSymbol;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * How often some code breaks each rule of spelling, and how often it goes out of its way to obey.
 */
public final class Spellings {
  /** Counts the spellings in a program that is read as today's language. */
  public static final class Survey {
    private final Context context;

    public Survey(Program program) {
      context = new Context(program);
    }

    public Spellings of(List<ClassSymbol> classes) {
      Spellings found = new Spellings();
      for (ClassSymbol type : classes) {
        new SignatureRules(context).check(type);
        found.addBroken(context.findings.takeRules());
        for (MethodSymbol method : type.executables()) {
          try {
            Body body = context.program.body(method);
            if (body != null) {
              for (Events events : OwnershipCheck.checkWithLambdas(body, context)) {
                found.addObeyed(events);
              }
            }
          } catch (RuntimeException | StackOverflowError failure) {
            // The check that follows meets the same failure, and reports it.
            continue;
          }
          found.addBroken(context.findings.takeRules());
        }
      }
      return found;
    }
  }

  private final Map<LanguageRule, Integer> broken = new HashMap<>(0);
  private int declarations;
  private int sharpResults;
  private int sharpKeeps;

  /** The places that break a rule. */
  public int breaking(LanguageRule rule) {
    return broken.getOrDefault(rule, 0);
  }

  /** The places that have the {@code #=} which a rule demands; 0 for a rule that demands none. */
  public int obeying(LanguageRule rule) {
    return switch (rule) {
      case OWNED_RESULT_NEEDS_SHARP -> sharpResults;
      case KEEP_NEEDS_SHARP, KEPT_OWNER_NEEDS_SHARP, KEPT_CLOSURE_NEEDS_SHARP -> sharpKeeps;
      default -> 0;
    };
  }

  /** The places that have the {@code #=} which any rule demands. */
  public int obeying() {
    return sharpResults + sharpKeeps;
  }

  /** The methods and classes that break some rule. */
  public int declarations() {
    return declarations;
  }

  public void add(Spellings more) {
    for (LanguageRule rule : more.broken.keySet()) {
      broken.put(rule, breaking(rule) + more.breaking(rule));
    }
    declarations += more.declarations;
    sharpResults += more.sharpResults;
    sharpKeeps += more.sharpKeeps;
  }

  private void addBroken(List<LanguageRule> rules) {
    declarations += rules.isEmpty() ? 0 : 1;
    for (LanguageRule rule : rules) {
      broken.put(rule, breaking(rule) + 1);
    }
  }

  private void addObeyed(Events events) {
    for (Events.Bound bound : events.bindings) {
      if (bound.values().getFirst().resultOf(Mark.OWNED) != null
          && ValueRules.isSharp(bound.operator())) {
        sharpResults++;
      }
    }
    for (Events.Stored stored : events.stores) {
      Local name = stored.values().getFirst().name();
      if (name != null && ValueRules.isSharp(stored.store().operator())) {
        sharpKeeps++;
      }
    }
  }
}
