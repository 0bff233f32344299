package dev.cajetac.lint.shares;

import dev.cajetac.contracts.model.Outcomes;
import dev.cajetac.contracts.model.Path;
import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Exit;
import dev.cajetac.frontend.ir.Footprint;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Operator;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.graph.ControlFlow;
import dev.cajetac.lint.graph.Liveness;
import dev.cajetac.lint.heap.Facts;
import dev.cajetac.lint.solve.Summaries;
import dev.cajetac.lint.story.Limit;
import dev.cajetac.lint.summary.Assumptions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The forward analysis of one body's shares. Paths stay apart for as long as their states differ.
 */
final class ShareFlow {
  private static final int BASE_BUDGET = 2_000;
  private static final int BUDGET_PER_BLOCK = 16;

  /**
   * @param guarded the counts at whose zero the body disposes of their object
   * @param honoured the callees whose shares the body accounts for
   * @param releases the calls that release a share of a lent argument
   * @param lastReleases the releases that leave a new object without any share
   * @param limit the reason why there may be more misuses, if there is one
   */
  record Result(
      ShareEffects effects,
      List<Misuse> misuses,
      Set<FieldSymbol> guarded,
      Set<MethodSymbol> honoured,
      Map<Span, MethodSymbol> releases,
      Set<Span> lastReleases,
      boolean hasLostCount,
      @Nullable Limit limit) {}

  private record Item(Block block, int at, Ledger ledger) {}

  private final Body body;
  private final ShareSolver solver;
  private final Adjustments adjustments;
  private final ControlFlow flow;
  private final Liveness liveness;
  private final Bookkeeper books = new Bookkeeper();
  private final Balance balance;
  private final Names names;
  private final ShareCalls calls;
  private final Counting counting;
  private final Disposals disposals;
  private final Branches branches;
  private final Deque<Item> pending = new ArrayDeque<>();
  private final Map<List<Object>, List<Facts>> seen = new HashMap<>();

  ShareFlow(Body body, Adjustments adjustments, ShareSolver solver) {
    this.body = body;
    this.solver = solver;
    this.adjustments = adjustments;
    Summaries summaries = solver.summaries();
    flow = new ControlFlow(body);
    branches = new Branches(body, adjustments);
    BitSet tracked = (BitSet) branches.decisive().clone();
    body.locals().stream()
        .filter(local -> Names.isTracked(local.type()))
        .forEach(local -> tracked.set(local.index()));
    liveness = new Liveness(body, flow, tracked);
    balance =
        new Balance(
            body, body.isLambda() ? Assumptions.INTRINSIC : summaries.of(body.method()), books);
    names = new Names(balance);
    calls = new ShareCalls(body, solver, books, names);
    counting = new Counting(body, books, names);
    disposals = new Disposals(summaries, adjustments, solver.counts());
  }

  Result run(ShareEffects declared) {
    Ledger entry = new Ledger();
    for (int i = 0; i < body.parameters().size(); i++) {
      Local parameter = body.parameters().get(i);
      if (Names.isTracked(parameter.type())) {
        entry.bind(parameter, entry.create("parameter" + i, Path.parameter(i)));
      }
    }
    goTo(0, entry);
    // With too many paths, the short ones are checked first, and then some to their end.
    int budget = BASE_BUDGET + BUDGET_PER_BLOCK * body.blocks().size();
    for (int step = 0; step < 2 * budget && !pending.isEmpty(); step++) {
      advance(step < budget ? pending.removeFirst() : pending.removeLast());
    }
    List<Misuse> misuses = new ArrayList<>(books.misuses());
    misuses.addAll(balance.leaks(declared));
    misuses.removeIf(misuse -> books.isUncountable(misuse.object()));
    Set<FieldSymbol> guarded = disposals.guarded();
    return new Result(
        balance.effects(!guarded.isEmpty()),
        misuses,
        guarded,
        balance.honoured(),
        calls.releases(),
        books.lastReleases(),
        books.hasLostCount(),
        pending.isEmpty() ? books.limit() : Limit.SHARE_PATHS);
  }

  private void goTo(int block, Ledger ledger) {
    ledger.keepOnly(liveness.atEntry(block));
    enqueue(body.blocks().get(block), 0, ledger);
  }

  private void enqueue(Block block, int at, Ledger ledger) {
    List<Facts> known =
        seen.computeIfAbsent(
            List.of(block.index(), at, ledger.fingerprint()), unused -> new ArrayList<>());
    if (known.stream().noneMatch(ledger.facts::sameAs)) {
      known.add(ledger.facts);
      pending.add(new Item(block, at, ledger));
    }
  }

  private void advance(Item item) {
    Block block = item.block();
    Ledger ledger = item.ledger();
    for (int at = item.at(); at < block.instructions().size(); at++) {
      List<Ledger> next = step(ledger, block.instructions().get(at));
      for (Ledger state : next) {
        for (int local : liveness.deadAfter(block.index(), at)) {
          state.facts =
              Count.isInteger(body.locals().get(local).type())
                  ? state.facts
                  : state.facts.forget(local);
        }
      }
      if (next.size() != 1) {
        for (Ledger state : next) {
          enqueue(block, at + 1, state);
        }
        return;
      }
      ledger = next.getFirst();
    }
    leave(block, ledger);
  }

  private List<Ledger> step(Ledger ledger, Instruction instruction) {
    disposals.watch(ledger, instruction);
    branches.invalidate(ledger, instruction);
    Adjustments.Adjustment adjustment = adjustments.of(instruction);
    if (adjustment != null && solver.counts().contains(adjustment.field())) {
      return counting.run(ledger, instruction, adjustment);
    }
    switch (instruction) {
      case Instruction.Call call -> {
        ShareCalls.Site site =
            new ShareCalls.Site(call.callee(), call.arguments(), call.target(), call.span());
        Ledger failed =
            call.unwind() == Footprint.NO_UNWIND
                ? null
                : calls.fail(ledger, site, flow.isCaught(call.unwind()));
        if (failed != null) {
          goTo(call.unwind(), failed);
        }
        return calls.run(ledger, site);
      }
      case Instruction.Spawn spawn -> {
        return calls.run(
            ledger, new ShareCalls.Site(spawn.callee(), spawn.arguments(), null, spawn.span()));
      }
      case Instruction.Compute compute -> {
        if (compute.operator() == Operator.AGGREGATE) {
          compute.operands().forEach(operand -> calls.expose(ledger, operand));
        }
        ledger.bind(compute.target(), null);
        changeIndex(ledger, compute.target(), compute.span());
        return branches.compute(ledger, compute);
      }
      case Instruction.Assign assign ->
          copy(ledger, assign.target(), assign.value(), assign.span());
      case Instruction.Rebind rebind ->
          copy(ledger, rebind.target(), rebind.value(), rebind.span());
      case Instruction.Cast cast -> copy(ledger, cast.target(), cast.value(), cast.span());
      case Instruction.Load load -> {
        if (!(load.source() instanceof Place.Field field
            && solver.counts().contains(field.field()))) {
          useHolder(ledger, load.source(), load.span());
        }
        ledger.facts = ledger.facts.forget(load.target().index());
        names.load(ledger, load);
      }
      case Instruction.Store store -> {
        useHolder(ledger, store.target(), store.span());
        books.use(ledger, store.value().source(), store.value().span());
        names.store(ledger, store);
      }
      case Instruction.NewObject made -> {
        ledger.tally(names.define(ledger, made.target())).flags.add(Tally.Flag.NEW);
        ledger.facts = ledger.facts.assign(made.target().index(), Outcomes.POSITIVE);
      }
      case Instruction.NewClosure closure ->
          closure.captures().forEach(capture -> calls.expose(ledger, capture));
      case Instruction.Unsupported unknown -> {
        unknown.operands().forEach(operand -> calls.expose(ledger, operand));
        forget(ledger, unknown.target());
      }
      default -> forget(ledger, Footprint.written(instruction));
    }
    return List.of(ledger);
  }

  private void copy(Ledger ledger, Local target, Operand value, Span span) {
    ledger.facts = ledger.facts.assign(target.index(), branches.classesOf(ledger, value));
    names.copy(ledger, target, value);
    changeIndex(ledger, target, span);
  }

  private void changeIndex(Ledger ledger, Local target, Span span) {
    if (target.kind() != Local.Kind.TEMPORARY && Count.isInteger(target.type())) {
      names.changeIndex(ledger, target, span);
    }
  }

  private static void forget(Ledger ledger, @Nullable Local local) {
    if (local != null) {
      ledger.bind(local, null);
      ledger.facts = ledger.facts.forget(local.index());
    }
  }

  private void useHolder(Ledger ledger, Place place, Span span) {
    Place holder = Adjustments.holderOf(place);
    if (holder instanceof Place.Element element) {
      books.use(ledger, element.array(), span);
    } else if (holder instanceof Local local) {
      books.use(ledger, local, span);
    }
  }

  private void leave(Block block, Ledger ledger) {
    switch (block.exit()) {
      case Exit.Jump jump -> jump(block, jump.target(), ledger);
      case Exit.Branch branch -> {
        Ledger other = ledger.copy();
        if (branches.assume(other, branch, true)) {
          jump(block, branch.ifTrue(), other);
        }
        if (branches.assume(ledger, branch, false)) {
          jump(block, branch.ifFalse(), ledger);
        }
      }
      case Exit.Return done -> finish(ledger, done);
      case Exit.Throw thrown -> {
        calls.expose(ledger, thrown.exception());
        ledger.thrownAt = thrown.span();
        goTo(thrown.unwind(), ledger);
      }
      case Exit.Unwind unwind ->
          balance.leave(
              ledger,
              Outcomes.THREW,
              null,
              Objects.requireNonNullElse(ledger.thrownAt, body.span()));
      case Exit.Unreachable unreachable -> {}
    }
  }

  private void jump(Block from, int target, Ledger ledger) {
    if (flow.positionOf(target) <= flow.positionOf(from.index())) {
      ledger.decisions.clear();
    }
    goTo(target, ledger);
  }

  private void finish(Ledger ledger, Exit.Return done) {
    Operand value = done.value();
    if (value == null) {
      balance.leave(ledger, Outcomes.RETURNED, null, done.span());
      return;
    }
    books.use(ledger, value.source(), value.span());
    Claim result = ledger.claimOf(value.source());
    boolean isCounted = result != null && ledger.tally(result).family != null;
    int outcomes = branches.classesOf(ledger, value);
    balance.leave(
        ledger,
        isCounted && outcomes != Outcomes.ZERO ? Outcomes.POSITIVE : outcomes,
        result,
        done.span());
  }
}
