package dev.cajetac.lint.fix;

import static dev.cajetac.lint.rules.AnnotationNames.CALLS;
import static dev.cajetac.lint.rules.AnnotationNames.STORES;

import dev.cajetac.contracts.model.Contracts;
import dev.cajetac.frontend.bind.MethodCode;
import dev.cajetac.frontend.diag.Diagnostic.Fix;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.syntax.AnnotationUse;
import dev.cajetac.frontend.syntax.Parameter;
import dev.cajetac.lint.safety.Safety;
import dev.cajetac.lint.story.Death;
import dev.cajetac.lint.story.Fault;
import dev.cajetac.lint.story.Trail;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Suggests edits for the findings of one run, the safe ones first. They use only official syntax. A
 * fix is safe only if {@link Safety} proves it. Whether it ends its finding is for a second lint to
 * say.
 */
public final class Fixes {
  private final Program program;
  private final StringCopies strings;
  private final Transfers transfers;
  private final Temporaries temporaries;
  private final Lifetimes lifetimes;

  public Fixes(Program program, Contracts contracts) {
    this.program = program;
    Safety safety = new Safety(program);
    FreshNames names = new FreshNames();
    strings = new StringCopies(names, safety);
    transfers = new Transfers(program, safety);
    temporaries = new Temporaries(new FluentCalls(program, contracts), safety, names);
    lifetimes = new Lifetimes(safety);
  }

  /**
   * The fixes of a dangling reference.
   *
   * @param chain the lend or store in the method that dropped the value, then those in its callees
   * @param culprit the one of them that is to blame; null if only the use is known
   */
  public List<Fix> suggest(Fault.Dangling fault, List<Trail> chain, @Nullable Trail culprit) {
    List<Fix> fixes = new ArrayList<>();
    MethodCode blamed = culprit == null ? null : MethodCode.around(program, culprit.span());
    if (culprit != null && culprit.kind() == Trail.Kind.STRING_STORE) {
      add(fixes, strings.keep(culprit, blamed, fault.death()));
      return fixes;
    }
    if (culprit != null) {
      add(fixes, transfers.suggest(fault, chain));
      add(fixes, fixes.isEmpty() ? strings.copy(culprit) : null);
    }
    MethodCode dropping = MethodCode.around(program, fault.death().span());
    if (dropping != null && fault.death().cause() == Death.Cause.END_OF_STATEMENT) {
      add(fixes, temporaries.bind(dropping, fault));
    } else if (dropping != null
        && (fixes.isEmpty() || !fixes.getFirst().safe() || isMovedToo(chain, dropping))) {
      add(fixes, lifetimes.extend(dropping, fault));
    }
    return fixes;
  }

  public List<Fix> suggest(Fault.KeptClosure fault) {
    MethodCode code = MethodCode.around(program, fault.declaration());
    if (code == null || !fault.declaration().isInProject()) {
      return List.of();
    }
    for (Parameter formal : code.syntax().parameters()) {
      for (AnnotationUse annotation : formal.modifiers().annotations()) {
        if (fault.declaration().contains(annotation.span())
            && annotation.name().text().equals(CALLS)) {
          return List.of(
              new Fix(
                  "declare it `@stores`",
                  List.of(Edits.replace(annotation.name().span(), STORES)),
                  code.method().isPrivate()));
        }
      }
    }
    return List.of();
  }

  // A value that goes to two places can give its title to only one, so a transfer may not do.
  private static boolean isMovedToo(List<Trail> chain, MethodCode code) {
    return !chain.isEmpty() && Transfers.isPassedOnElsewhere(chain.getFirst(), code);
  }

  private static void add(List<Fix> fixes, @Nullable Fix fix) {
    if (fix != null) {
      fixes.add(fix.safe() && !fixes.isEmpty() && !fixes.getFirst().safe() ? 0 : fixes.size(), fix);
    }
  }
}
