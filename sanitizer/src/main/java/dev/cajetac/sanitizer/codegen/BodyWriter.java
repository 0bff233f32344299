package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Exit;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.sanitizer.llvm.Effort;
import dev.cajetac.sanitizer.llvm.FunctionWriter;
import dev.cajetac.sanitizer.llvm.Value;
import dev.cajetac.sanitizer.llvm.Variable;
import dev.cajetac.sanitizer.optimise.Callees;
import dev.cajetac.sanitizer.reach.Failure;
import dev.cajetac.sanitizer.reach.HeapType;
import dev.cajetac.sanitizer.reach.Routine;
import dev.cajetac.sanitizer.reach.WholeProgram;
import dev.cajetac.sanitizer.split.Partition;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes one body of the ownership IR as an LLVM function. */
final class BodyWriter {
  private static final String TITLE_MISS =
      "CAJETA_PANIC_TITLE_MISS: the result needs a title, but this is a borrow";

  /** LLVM's time for a block grows with the square of its length. */
  private static final int MAX_BLOCK_SIZE = 200;

  private final Emitter e;
  private final FunctionWriter out;
  private final WholeProgram program;
  private final Routine routine;
  private final Body body;
  private final Signature signature;
  private final Origins origins;
  private final FrameObjects objects;
  private final Frame frame;
  private final Places places;
  private final DebugInfo.Scope debug;

  /** The slot of the exception that is unwinding this frame. */
  private final Variable inFlight;

  /** Where the caller wants the result, unless that is on the heap. */
  private @Nullable Value destination;

  BodyWriter(Emitter e, Routine routine, Body body, Signature signature) {
    this.e = e;
    this.out = e.out;
    this.program = e.unit.program;
    this.routine = routine;
    this.body = body;
    this.signature = signature;
    origins = new Origins(body);
    debug = e.unit.debugInfo.scopeOf(routine, body, out);
    objects = new FrameObjects(e, e.unit.plan.frameObjects(routine, signature.variant().result()));
    frame = new Frame(e, origins, objects, body.locals());
    places = new Places(e, frame, origins, Callees.shiftsSlots(routine));
    inFlight = out.variable(Abi.REFERENCE);
  }

  void write() {
    if (routine.isLibrary()) {
      e.inheritMarks();
    }
    receiveArguments();
    debug.declareVariables(frame::slotOf);
    Function<Instruction, BitSet> alive = e.unit.plan.aliveIn(routine, body);
    DropCounter drops =
        program.countsDrops() && !routine.isLibrary() ? new DropCounter(e, frame, origins) : null;
    Partition partition = e.unit.common.partition;
    BitSet cold = partition.coldBlocks(routine, e.unit.effort);
    if (e.unit.effort == Effort.FULL && partition.isTooLongToOptimise(routine)) {
      out.neverOptimise();
    }
    List<Traces.Step> steps = Traces.of(program, body);
    for (int index = 0; index < steps.size(); index++) {
      Block block = steps.get(index).block();
      switch (steps.get(index).entry()) {
        case ANYWHERE -> out.begin(label(block.index()));
        case BRANCH -> out.beginNext(label(block.index()));
        case FALL_THROUGH -> {}
      }
      e.setCold(cold.get(block.index()));
      List<Instruction> instructions = block.instructions();
      for (int at = 0; at < instructions.size(); at++) {
        Instruction instruction = instructions.get(at);
        if (at % MAX_BLOCK_SIZE == MAX_BLOCK_SIZE - 1) {
          out.beginNext(out.newLabel());
        }
        debug.moveTo(instruction.span());
        frame.trust(alive.apply(instruction));
        if (drops != null) {
          drops.before(instruction);
        }
        e.setMakesUntracked(e.unit.plan.makesUntracked(instruction));
        execute(instruction);
        e.setMakesUntracked(false);
        ConstantTable table = ConstantTable.at(instructions, at);
        if (table != null) {
          table.fill(e, frame);
          at += table.elements().size();
        }
      }
      frame.trust(new BitSet());
      if (index + 1 == steps.size() || steps.get(index + 1).entry() != Traces.Entry.FALL_THROUGH) {
        leave(block.exit());
      }
    }
  }

  private static String label(int block) {
    return "b" + block;
  }

  private void receiveArguments() {
    List<Datum> arguments = new ArrayList<>(signature.receive(e, this::mayGetTitle));
    if (signature.variant().result()) {
      destination = out.addParameter("ptr");
    }
    List<Local> locals = new ArrayList<>(body.parameters());
    if (body.isLambda()) {
      arguments.addAll(Closures.captures(e, body, arguments.removeFirst()));
      locals.addAll(body.captures());
    }
    for (int index = 0; index < locals.size(); index++) {
      Local local = locals.get(index);
      Datum argument = arguments.get(index);
      if (index == 0 && signature.receiverByAddress()) {
        frame.alias(local, argument.value());
        continue;
      }
      frame.write(local, argument);
      Value inFrame = e.frameAddressOf(argument.value());
      if (inFrame != null) {
        objects.addLent(inFrame, e.unit.plan.namesOf(routine, local, index));
      } else if (local.kind() == Local.Kind.RECEIVER
          && local.type().isReference()
          && e.unit.options.optimise()) {
        e.assume(out.compare("ne", argument.value(), 0));
      }
    }
  }

  private boolean mayGetTitle(int parameter) {
    return body.isLambda() || e.unit.plan.mayOwn(body.parameters().get(parameter));
  }

  private void execute(Instruction instruction) {
    Span span = instruction.span();
    String refusal = program.refusal(instruction);
    if (refusal != null && !(instruction instanceof Instruction.Unsupported)) {
      // Nothing unwinds from here, so the program has to end.
      Calls.noteMissing(e, refusal, Site.at(span));
      e.fault(refusal, e.address(Site.at(span)));
      return;
    }
    switch (instruction) {
      case Instruction.Assign assign ->
          frame.write(assign.target(), read(assign.value(), assign.target().type()));
      case Instruction.Rebind rebind ->
          frame.rebind(
              rebind.target(), rebind.parked(), read(rebind.value(), rebind.target().type()), span);
      case Instruction.Load load -> frame.write(load.target(), places.load(load));
      case Instruction.Store store -> places.store(store);
      case Instruction.Compute compute -> frame.write(compute.target(), compute(compute));
      case Instruction.Cast cast -> cast(cast);
      case Instruction.InstanceOf test ->
          frame.write(
              test.target(), truth(isInstance(frame.argument(test.value(), span), test.tested())));
      case Instruction.NewObject made -> frame.write(made.target(), newObject(made));
      case Instruction.NewArray made -> {
        Value count = Conversions.toInt64(e, frame.read(made.length()));
        Local target = made.target();
        frame.write(
            target, Heap.allocateArray(e, target.type(), count, origins.allocation(target, span)));
      }
      case Instruction.NewClosure made -> {
        Site site = origins.allocation(made.target(), span);
        frame.write(
            made.target(),
            Closures.make(
                e, made.body(), arguments(made.captures()), objects.placeFor(made), site));
      }
      case Instruction.Call call -> call(call);
      case Instruction.Drop drop -> frame.drop(drop.local(), span);
      case Instruction.Catch caught -> {
        Throws.setUnwinding(e, false);
        writeWord(caught.target(), out.read(inFlight));
      }
      case Instruction.NewGroup group ->
          writeWord(group.target(), Tasks.newGroup(e, Site.at(span)));
      case Instruction.Spawn spawn -> spawn(spawn);
      case Instruction.Await await -> finish(await, await(await));
      case Instruction.Unsupported unsupported -> {
        List<Datum> operands = Argument.data(arguments(unsupported.operands()));
        unwindWith(
            Calls.refuse(e, unsupported.reason(), operands, Site.at(span)), unsupported.unwind());
      }
    }
  }

  private Datum read(Operand operand, Type type) {
    return TypeChecks.narrow(e, frame.read(operand), type, Site.at(operand.span()));
  }

  private void writeWord(Local target, Value word) {
    frame.write(target, Datum.unpacked(out, target.type(), word));
  }

  private static Datum truth(Value condition) {
    return Datum.plain(Type.Primitive.BOOLEAN, condition);
  }

  private List<Argument> arguments(List<Operand> operands) {
    List<Argument> arguments = new ArrayList<>();
    operands.forEach(operand -> arguments.add(frame.argument(operand, operand.span())));
    return arguments;
  }

  private Datum newObject(Instruction.NewObject made) {
    Type type = made.target().type();
    HeapType known = program.heapType(type);
    // Of a type without source there is no object; the call of its constructor says so.
    return known == null
        ? Conversions.zero(e.unit, type)
        : FrameObjects.allocate(
            e, known, objects.placeFor(made), origins.allocation(made.target(), made.span()));
  }

  private Datum compute(Instruction.Compute compute) {
    Type type = compute.target().type();
    Arithmetic arithmetic = new Arithmetic(e, Site.at(compute.span()));
    Site made = origins.allocation(compute.target(), compute.span());
    List<Operand> operands = compute.operands();
    return switch (compute.operator()) {
      case ADD,
          SUBTRACT,
          MULTIPLY,
          DIVIDE,
          REMAINDER,
          AND,
          OR,
          XOR,
          SHIFT_LEFT,
          SHIFT_RIGHT,
          SHIFT_RIGHT_UNSIGNED ->
          arithmetic.binary(
              compute.operator(), frame.read(operands.get(0)), frame.read(operands.get(1)));
      case EQUAL, NOT_EQUAL, LESS, LESS_EQUAL, GREATER, GREATER_EQUAL ->
          truth(
              Comparisons.of(
                  e, compute.operator(), frame.read(operands.get(0)), frame.read(operands.get(1))));
      case NEGATE, NOT, COMPLEMENT ->
          arithmetic.unary(compute.operator(), frame.read(operands.getFirst()));
      case CONVERT -> {
        Datum value = frame.read(operands.getFirst());
        boolean wasThrown = program.subtyping().inheritsFrom(value.type(), Heap.THROWABLE);
        yield Conversions.convert(e, wasThrown ? Throws.integerOf(e, value, made) : value, type);
      }
      case LENGTH -> {
        Argument array = frame.argument(operands.getFirst(), compute.span());
        yield Datum.plain(
            Type.Primitive.INT64,
            Heap.count(out, Heap.access(e, array.datum(), Abi.Access.READ, array.site())));
      }
      case CONCAT -> Strings.concat(e, arguments(operands), made);
      case AGGREGATE -> Records.of(e, type, arguments(operands));
      case IS_OWNED -> truth(frame.titleOf(operands.getFirst().source()));
      case WINDOW -> window(type, arguments(operands), made);
    };
  }

  private Datum window(Type type, List<Argument> operands, Site site) {
    if (Types.isKind(type, ClassSymbol.Kind.VIEW)) {
      return new View(e, (Type.Named) type, site).make(operands);
    }
    Value begin = Conversions.toInt64(e, operands.get(1).datum());
    Value end = Conversions.toInt64(e, operands.get(2).datum());
    return Slices.make(
        e, Objects.requireNonNull(program.heapType(type)), operands.getFirst(), begin, end, site);
  }

  private Value isInstance(Argument tested, Type type) {
    Datum reference = tested.datum();
    if (!reference.type().isReference()) {
      return reference.type().equals(type) ? Value.TRUE : Value.FALSE;
    }
    // A thrown integer matches the first clause that it meets.
    Value isInteger =
        program.throwsIntegers() ? Heap.isThrownInteger(out, reference.value()) : Value.FALSE;
    Value isObject = out.binary("and", out.compare("ne", reference.value(), 0), out.not(isInteger));
    return out.replaceWhen(
        isObject,
        isInteger,
        () -> {
          Value address = Heap.access(e, reference, Abi.Access.READ, tested.site());
          return TypeChecks.isOneOf(e, address, program.instancesOf(type));
        });
  }

  private void cast(Instruction.Cast cast) {
    Type type = cast.target().type();
    Argument source = frame.argument(cast.value(), cast.span());
    if (program.subtyping().mayThrow(cast)) {
      Value isPresent = out.compare("ne", source.datum().value(), 0);
      out.whenRarely(
          out.binary("and", isPresent, out.not(isInstance(source, type))),
          () -> {
            Site site = Site.at(cast.span());
            Datum message = Strings.notInstance(e, source.datum(), type, site);
            Drops.dropIfTitled(e, source.datum(), site);
            unwindWith(Calls.exception(e, Failure.BAD_CAST, message, site), cast.unwind());
          });
      frame.write(cast.target(), source.datum());
    } else {
      frame.write(cast.target(), TypeChecks.narrow(e, source.datum(), type, Site.at(cast.span())));
    }
  }

  private void call(Instruction.Call call) {
    List<Argument> arguments = callArguments(call.callee(), e.unit.plan.argumentsOf(call));
    if (call.callee() instanceof Callee.Method method
        && !method.symbol().isStatic()
        && call.arguments().getFirst() instanceof Operand.Lend(Local receiver, Span span)
        && Layouts.isRecord(receiver.type())) {
      arguments.set(
          0, new Argument(Datum.plain(receiver.type(), frame.slotOf(receiver)), Site.at(span)));
    }
    Site site = origins.allocation(call.target(), call.span());
    if (e.unit.plan.isWindow(call)) {
      finish(call, Outcome.of(Strings.window(e, arguments)));
      return;
    }
    for (int index = 0; index < arguments.size(); index++) {
      if (call.arguments().get(index) instanceof Operand.Lend) {
        // It has a title only in place of a copy, which a report would place at this call.
        Heap.markAsAllocated(e, arguments.get(index).datum(), site);
      }
    }
    Type result = typeOf(call.target());
    Value place = objects.placeFor(call);
    Outcome outcome = Calls.invoke(e, program.target(call), arguments, result, place, site);
    if (place != null) {
      FrameObjects.writeHeader(e, Objects.requireNonNull(program.heapType(result)), place);
      Datum made = Datum.titled(result, e.referenceToFrame(place), Value.TRUE);
      outcome = new Outcome(made, outcome.exception());
    }
    finish(call, outcome);
  }

  private static Type typeOf(@Nullable Local target) {
    return target == null ? Type.Primitive.VOID : target.type();
  }

  private List<Argument> callArguments(Callee callee, List<Operand> operands) {
    List<Argument> arguments = arguments(operands);
    if (callee instanceof Callee.Method method) {
      List<MethodSymbol.Formal> formals = method.symbol().formals();
      int first = operands.size() - formals.size();
      for (int index = first; index < operands.size(); index++) {
        if (formals.get(index - first).mark() == Mark.OWNED
            && origins.claimsTitle(operands.get(index), false)) {
          requireTitle(arguments.get(index));
        }
      }
    }
    return arguments;
  }

  /** A String is exempt: a literal has no title, and is accepted wherever one is demanded. */
  private void requireTitle(Argument claimed) {
    Datum datum = claimed.datum();
    if (datum.type().isReference() && !datum.type().isString()) {
      e.faultWhen(isBorrow(datum), Abi.Fault.TITLE_MISS, e.address(claimed.site()));
    }
  }

  private Value isBorrow(Datum reference) {
    return out.binary("and", out.compare("ne", reference.value(), 0), out.not(reference.title()));
  }

  private void spawn(Instruction.Spawn spawn) {
    Local target = spawn.target();
    Value task =
        Tasks.spawn(
            e,
            program.target(spawn),
            callArguments(spawn.callee(), spawn.arguments()),
            spawn.result(),
            spawn.group() == null ? null : frame.lend(spawn.group()),
            target != null,
            origins.allocation(target, spawn.span()));
    if (target != null) {
      writeWord(target, task);
    }
  }

  private Outcome await(Instruction.Await await) {
    if (origins.isDefinedBy(await.awaited(), Instruction.NewGroup.class)) {
      return Tasks.awaitGroup(e, frame.lend(await.awaited()));
    }
    Type result = typeOf(await.target());
    for (HeapType task : program.instancesOf(await.awaited().type())) {
      Type actual = Types.parts(task.type()).getFirst();
      if (result.isReference() && !actual.isReference() && actual != Type.Primitive.VOID) {
        e.fault(
            "builds cannot await a `" + await.awaited().type() + "` that may be a `" + task + "`",
            e.address(Site.at(await.span())));
      }
    }
    return Tasks.await(e, frame.argument(await.awaited(), await.span()), result);
  }

  /** Unwinds if the instruction threw, and otherwise gives its target the result. */
  private void finish(Instruction instruction, Outcome outcome) {
    Value exception = outcome.exception();
    int unwind = program.unwindOf(instruction);
    if (exception != null && unwind >= 0) {
      out.whenRarely(out.compare("ne", exception, 0), () -> unwindWith(exception, unwind));
    }
    Local target = Origins.targetOf(instruction);
    if (target != null) {
      frame.write(
          target,
          TypeChecks.narrow(e, outcome.result(), target.type(), Site.at(instruction.span())));
    }
  }

  private void unwindWith(Value exception, int block) {
    out.write(inFlight, exception);
    out.jump(label(block));
  }

  private void leave(Exit exit) {
    switch (exit) {
      case Exit.Jump jump -> out.jump(label(jump.target()));
      case Exit.Branch branch -> {
        debug.moveTo(branch.condition().span());
        Value condition =
            Conversions.convert(e, frame.read(branch.condition()), Type.Primitive.BOOLEAN).value();
        out.branch(condition, label(branch.ifTrue()), label(branch.ifFalse()));
      }
      case Exit.Return returned -> returnFrom(returned);
      case Exit.Throw thrown -> throwFrom(thrown);
      case Exit.Unwind() -> signature.returnException(e, out.read(inFlight));
      case Exit.Unreachable(Span span) -> {
        debug.moveTo(span);
        e.fault(Abi.Fault.MISSING_RETURN, e.address(Site.at(span)));
      }
    }
  }

  private void returnFrom(Exit.Return returned) {
    debug.moveTo(returned.span());
    Operand value = returned.value();
    if (value == null) {
      signature.returnValue(e, Datum.VOID);
      return;
    }
    Argument result = TypeChecks.narrow(e, frame.argument(value, returned.span()), body.result());
    if (body.resultMark() == Mark.OWNED
        && !returned.carriesMode()
        && origins.claimsTitle(value, true)) {
      if (program.mayMissTitle(returned)) {
        out.whenRarely(
            isBorrow(result.datum()),
            () ->
                signature.returnException(
                    e, Calls.exception(e, Failure.TITLE_MISS, TITLE_MISS, result.site())));
      } else {
        requireTitle(result);
      }
    }
    if (destination != null) {
      HeapType type = Objects.requireNonNull(program.heapType(body.result()));
      FrameObjects.moveOut(e, type, Heap.address(e, result.datum().value()), destination);
    }
    signature.returnValue(e, result.datum());
  }

  private void throwFrom(Exit.Throw thrown) {
    debug.moveTo(thrown.span());
    Site site = Site.at(thrown.span());
    Datum exception = frame.read(thrown.exception());
    Value word;
    if (exception.type().isReference()) {
      TypeChecks.narrow(e, exception, program.subtyping().throwable(), site);
      e.faultWhen(out.compare("eq", exception.value(), 0), Abi.Fault.NULL, e.address(site));
      word = exception.packed(out);
    } else {
      Value shifted =
          out.binary("shl", Conversions.toInt64(e, exception), Abi.THROWN_INTEGER_SHIFT);
      word = out.binary("or", shifted, Abi.THROWN_INTEGER);
    }
    if (origins.isDefinedBy(thrown.exception().source(), Instruction.Catch.class)) {
      Throws.setUnwinding(e, true);
    } else {
      Throws.begin(e, word, site);
    }
    unwindWith(word, thrown.unwind());
  }
}
