package dev.cajetac.lint.flow;

import dev.cajetac.contracts.model.Effect;
import dev.cajetac.contracts.model.Effect.Verb;
import dev.cajetac.contracts.model.Outcomes;
import dev.cajetac.contracts.model.Path;
import dev.cajetac.lint.story.Fault;
import dev.cajetac.lint.summary.Summary;
import dev.cajetac.lint.summary.Summary.Entry;
import dev.cajetac.lint.summary.SummaryBuilder;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Carries the faults that a body has only in some {@link CallContext} to the call. */
final class ContextFaults {
  private ContextFaults() {}

  static Summary added(FlowAnalysis.Result own, FlowAnalysis.Result baseline, CallContext context) {
    Set<String> known = new HashSet<>();
    for (Fault fault : baseline.faults()) {
      if (fault instanceof Fault.Dangling dangling) {
        known.add(nameOf(dangling));
      }
    }
    SummaryBuilder builder = new SummaryBuilder();
    builder.addAlternative(own.summary());
    for (Fault fault : own.faults()) {
      if (fault instanceof Fault.Dangling dangling
          && dangling.ending() != Fault.Ending.OUTLIVED
          && known.add(nameOf(dangling))) {
        Effect effect =
            Effect.named(Verb.DANGLES, Path.parameter(context.culprit()), nameOf(dangling));
        builder.add(new Entry(effect, Outcomes.RETURNED, dangling.trail(), dangling, null, null));
      }
    }
    return builder.build();
  }

  /** Null for an entry that says what goes wrong with a title, which has no name. */
  static Fault.@Nullable Dangling in(Entry dangles) {
    return dangles.effect().name().isEmpty() ? null : dangles.fault();
  }

  private static String nameOf(Fault.Dangling fault) {
    return String.join(
        " ", fault.ending().name(), fault.death().span().toString(), fault.end().span().toString());
  }
}
