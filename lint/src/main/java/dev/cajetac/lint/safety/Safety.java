package dev.cajetac.lint.safety;

import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Footprint;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Proves fixes safe: a run that touched no dropped value does just the same after the fix.
 *
 * <p>Each proof shows that every value lives at least until the point where it died before, and
 * that a value which now lives longer is quiet: its drop runs no destructor. Such a run never read
 * the value after that point, so it cannot tell. The proofs read the IR of the whole program and
 * use no summary or finding of the lint. Where they cannot see, they say no.
 *
 * <p>Safe fixes may be applied together. A proof needs only that other values do not die sooner,
 * which each of the others ensures.
 */
public final class Safety {
  private final Code code;
  private final Contents contents;
  private final Makers makers;
  private final Titles titles;

  /** An instruction in its body. */
  private record Site(Body body, Instruction instruction) {}

  public Safety(Program program) {
    code = new Code(program);
    contents = new Contents(code);
    makers = new Makers(code, contents);
    titles = new Titles(code, contents);
  }

  /** A variable is declared further out, and so dropped later. */
  public boolean mayHoist(Local variable) {
    return contents.isQuiet(variable.type());
  }

  /** These lends of variables, in one method or down a chain of calls, become moves. */
  public boolean mayHandOn(List<Operand> lends) {
    Set<Span> places = new HashSet<>();
    for (Operand lend : lends) {
      places.add(lend.span());
    }
    for (Operand lend : lends) {
      List<Site> sites = sitesOf(lend);
      for (Site site : sites) {
        if (!mayHandOn(site, lend, places)) {
          return false;
        }
      }
      if (sites.isEmpty()) {
        return false;
      }
    }
    return true;
  }

  private boolean mayHandOn(Site site, Operand lend, Set<Span> places) {
    Local owner = variableIn(site, lend);
    if (owner == null
        || owner.mark() == Mark.BORROWED
        || !mayOutlast(owner.type())
        || mayThrowBetween(lend, site)
        || (site.instruction() instanceof Instruction.NewClosure closure
            && takesMore(closure, lend.span()))) {
      return false;
    }
    boolean mayCopy =
        site.instruction() instanceof Instruction.Store store
            && store.type().isString()
            && !alwaysOwns(site.body(), owner);
    return (!mayCopy || mayCopy(site))
        && new Custody(code, contents, places).holdsFrom(site.body(), site.instruction(), owner);
  }

  /** Whether a value of this type may live on unseen, with a title that others can take. */
  private boolean mayOutlast(Type type) {
    return contents.isQuiet(type) && !titles.isSensed(type);
  }

  private boolean alwaysOwns(Body body, Local variable) {
    return titles.isGivenTitle(body, variable) && !isGivenAway(body, variable);
  }

  private static boolean isGivenAway(Body body, Local variable) {
    for (Block block : body.blocks()) {
      for (Instruction instruction : block.instructions()) {
        if (Code.moves(instruction, variable) || variable.equals(Code.tested(instruction))) {
          return true;
        }
      }
      if (Code.moves(block.exit(), variable)) {
        return true;
      }
    }
    return false;
  }

  // A moved argument waits in a temporary, which a throw in a later argument would drop.
  private static boolean mayThrowBetween(Operand argument, Site site) {
    Span whole = site.instruction().span();
    for (Instruction other : site.body().instructions()) {
      if (whole.contains(other.span())
          && other.span().start() >= argument.span().end()
          && Footprint.unwind(other) != Footprint.NO_UNWIND) {
        return true;
      }
    }
    return false;
  }

  // In a lambda, `#c.part` may also take the title of the part.
  private static boolean takesMore(Instruction.NewClosure closure, Span name) {
    Instruction widest = null;
    for (Body body : closure.body().withLambdas()) {
      for (Instruction inner : body.instructions()) {
        if ((inner instanceof Instruction.Load || inner instanceof Instruction.Call)
            && inner.span().start() == name.start()
            && (widest == null || inner.span().end() >= widest.span().end())) {
          widest = inner;
        }
      }
    }
    if (widest == null) {
      return true;
    }
    Local result = Footprint.written(widest);
    return result != null && result.type().isReference();
  }

  /** The store of this lent String keeps a copy of it. */
  public boolean mayCopy(Operand stored) {
    List<Site> sites = sitesOf(stored);
    return !sites.isEmpty() && mayCopy(sites.getFirst());
  }

  private boolean mayCopy(Site site) {
    return site.instruction() instanceof Instruction.Store store
        && new StringReads(code, store).areBrief();
  }

  /** The statement that fills an array moves each element out of the array that it replaces. */
  public boolean mayMoveElements(Operand array, Span statement) {
    List<Site> sites = sitesOf(array);
    if (sites.size() != 1
        || !(sites.getFirst().instruction() instanceof Instruction.Store replacement)) {
      return false;
    }
    Body body = sites.getFirst().body();
    List<Instruction.Store> copies = new ArrayList<>();
    for (Instruction instruction : body.instructions()) {
      if (instruction instanceof Instruction.Store copy && statement.contains(copy.span())) {
        copies.add(copy);
      }
    }
    FieldSymbol field = Code.fieldOf(replacement.target());
    return field != null
        && copies.size() == 1
        && mayOutlast(copies.getFirst().type())
        && Growth.keepsElements(code, contents, body, copies.getFirst(), replacement)
        && titles.alwaysOwns(field, replacement);
  }

  /** This moved argument is only lent. The callee must have dropped it, and never kept it. */
  public boolean mayLend(Instruction.Call call, int position, Local variable) {
    List<Body> targets = code.targets(call.callee());
    for (Body target : targets) {
      if (target.parameters().size() != call.arguments().size()
          || isGivenAway(target, target.parameters().get(position))) {
        return false;
      }
    }
    return !targets.isEmpty() && mayOutlast(variable.type());
  }

  /**
   * A temporary is made in a statement of its own, before the one that it stood in.
   *
   * @param chain the expression that makes it, with the calls on it that return their receiver
   * @param moved the part of the statement whose other temporaries now end before the rest runs
   * @param last the last of those calls, if what receives its result now gets the title
   */
  public boolean mayName(
      Local temporary, Span chain, Span moved, Span statement, Instruction.@Nullable Call last) {
    List<Body> bodies = bodiesAt(temporary.span());
    bodies.removeIf(body -> !body.locals().contains(temporary));
    Body body = bodies.isEmpty() ? null : bodies.getFirst();
    Instruction made = body == null ? null : code.definition(body, temporary);
    if (body == null
        || made == null
        || isRepeated(body, temporary)
        || !makers.isQuiet(temporary.type(), statement, body)
        || !mayRunFirst(body, chain, statement)
        || hasOtherTemporaries(body, made, moved, temporary.span())) {
      return false;
    }
    return last == null
        || (titles.isGivenTitle(body, temporary)
            && !titles.isSensed(temporary.type())
            && new Custody(code, contents, Set.of()).holdsAfter(body, last, temporary));
  }

  /** Whether a call gives back its receiver on every run. */
  public boolean returnsReceiver(Callee callee) {
    return titles.returnsReceiver(callee);
  }

  // A `finally` is lowered once for each way out, and each has temporaries of its own.
  private static boolean isRepeated(Body body, Local temporary) {
    for (Local other : body.locals()) {
      if (!other.equals(temporary) && other.span().equals(temporary.span())) {
        return true;
      }
    }
    return false;
  }

  /** Whether nothing before it in the statement reads memory, and it writes no variable. */
  private static boolean mayRunFirst(Body body, Span part, Span statement) {
    for (Instruction instruction : body.instructions()) {
      Span span = instruction.span();
      Local written = Footprint.written(instruction);
      if (instruction instanceof Instruction.Drop || !statement.contains(span)) {
        continue;
      }
      boolean readsBefore =
          span.end() <= part.start()
              && (instruction instanceof Instruction.Load
                  || instruction instanceof Instruction.Call);
      if (readsBefore
          || (part.contains(span) && written != null && written.kind() != Local.Kind.TEMPORARY)) {
        return false;
      }
    }
    return true;
  }

  private static boolean hasOtherTemporaries(Body body, Instruction made, Span part, Span root) {
    Walk<Boolean> withoutThrow =
        new Walk<>(body) {
          @Override
          boolean step(Instruction instruction, Boolean state) {
            if (instruction instanceof Instruction.Drop drop) {
              Span value = drop.local().span();
              if (part.contains(value) && !value.contains(root)) {
                return false;
              }
            }
            return next(state);
          }
        };
    return !withoutThrow.holdsAfter(made, true);
  }

  private static @Nullable Local variableIn(Site site, Operand lend) {
    for (Operand operand : Code.operands(site.instruction())) {
      if (operand instanceof Operand.Lend same && same.span().equals(lend.span())) {
        Local.Kind kind = same.local().kind();
        return kind == Local.Kind.VARIABLE || kind == Local.Kind.FORMAL ? same.local() : null;
      }
    }
    return null;
  }

  /** The instructions that take an operand. */
  private List<Site> sitesOf(Operand wanted) {
    List<Site> sites = new ArrayList<>();
    Local source = wanted.source();
    for (Body body : bodiesAt(wanted.span())) {
      for (Instruction instruction :
          body.locals().contains(source) ? body.instructions() : List.<Instruction>of()) {
        for (Operand operand : Code.operands(instruction)) {
          if (operand.span().equals(wanted.span())) {
            sites.add(new Site(body, instruction));
          }
        }
      }
    }
    return sites;
  }

  /** A field's initializer is part of every constructor, so a body's span does not tell. */
  private List<Body> bodiesAt(Span place) {
    List<Body> bodies = new ArrayList<>();
    for (Body body : code.bodies()) {
      if (body.span().file().equals(place.file())) {
        bodies.add(body);
      }
    }
    return bodies;
  }
}
