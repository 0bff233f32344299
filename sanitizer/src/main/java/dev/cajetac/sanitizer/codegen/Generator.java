package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.model.Type;
import dev.cajetac.runtime.CoreLibrary;
import dev.cajetac.sanitizer.llvm.Effort;
import dev.cajetac.sanitizer.llvm.FunctionWriter;
import dev.cajetac.sanitizer.llvm.ModuleText;
import dev.cajetac.sanitizer.llvm.Text;
import dev.cajetac.sanitizer.llvm.Value;
import dev.cajetac.sanitizer.options.BuildOptions;
import dev.cajetac.sanitizer.reach.HeapType;
import dev.cajetac.sanitizer.reach.Routine;
import dev.cajetac.sanitizer.reach.WholeProgram;
import dev.cajetac.sanitizer.split.Part;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** Writes a program as LLVM modules, with the description that the runtime asks for. */
public final class Generator {
  private final Unit unit;

  private Generator(Unit unit) {
    this.unit = unit;
  }

  /** Hands on each module as soon as it is written. */
  public static void generate(
      WholeProgram program, BuildOptions options, KeptParts kept, Consumer<ModuleText> modules) {
    Common common = new Common(program, options);
    List<Value> siteTables = new ArrayList<>();
    List<Drafts.Job> jobs = new ArrayList<>();
    for (Part part : common.partition.parts()) {
      Value sites = siteTable(common, part.routines().getFirst().name());
      siteTables.add(sites);
      jobs.add(new Drafts.Job(part, sites, claims -> write(common, claims, sites, part)));
    }
    Part root = new Part(List.of(), options.optimise() ? Effort.FULL : Effort.NONE);
    Value rootSites = siteTable(common, "the root");
    jobs.add(
        new Drafts.Job(
            root,
            rootSites,
            claims ->
                new Generator(new Unit(common, claims, rootSites, root, options))
                    .root(siteTables)));
    Value sequenceSites = siteTable(common, "the sequences");
    Claims claims = new Claims(common);
    if (common.plan.isEmpty()) {
      Drafts.write(common, jobs, kept, claims, modules);
    } else {
      // The parts take variants from one another, and LLVM keeps the cores busy anyway.
      jobs.forEach(job -> modules.accept(job.writer().apply(claims)));
    }
    if (!claims.sequences.isEmpty()) {
      Part none = new Part(List.of(), Effort.QUICK);
      Unit unit = new Unit(common, claims, sequenceSites, none, options.forHotCode(false));
      claims.sequences.values().forEach(definition -> definition.accept(unit));
      modules.accept(unit.finish());
    }
  }

  private static Value siteTable(Common common, String part) {
    return common.symbols.names.fresh("sites of " + part);
  }

  private static ModuleText write(Common common, Claims claims, Value siteTable, Part part) {
    BuildOptions options =
        part.effort() == Effort.QUICK ? common.options.forHotCode(true) : common.options;
    Unit unit = new Unit(common, claims, siteTable, part, options);
    part.routines().forEach(routine -> Calls.symbol(unit, routine));
    return unit.finish();
  }

  private ModuleText root(List<Value> siteTables) {
    unit.write(new FunctionWriter(unit.module, "dso_local i32 @main"), Generator::writeMain);
    Value entry = unit.function("entry", "cj.entry", "i32", this::writeEntry);

    Value types = typeTable();
    unit.typeNumbers.share(unit.module);
    List<Value> tables = new ArrayList<>(List.of(unit.sites.sharedName));
    siteTables.forEach(table -> tables.add(unit.module.importConstant(table, "i32")));
    tables.add(Value.NULL);
    Value sites = unit.module.constant(".sites", Text.array("ptr", tables));
    Value flags =
        Value.i64(
            (unit.options.checksAreFatal() ? Abi.PROGRAM_MUST_HALT : 0)
                | (unit.poisons ? 0 : Abi.PROGRAM_CHECKS_ALL)
                | (unit.options.debugInfo() ? Abi.PROGRAM_HAS_STACKS : 0)
                | (Throws.keepsFramePointers(unit.options) ? Abi.PROGRAM_HAS_FRAME_POINTERS : 0));
    unit.module.export("cj_program", Text.struct(List.of(types, sites, entry, flags)));
    return unit.finish();
  }

  private static void writeMain(Emitter e) {
    e.out.ret(
        e.out.callExternal("i32", "cj_main", e.out.addParameter("i32"), e.out.addParameter("ptr")));
  }

  private void writeEntry(Emitter e) {
    for (Routine initializer : unit.program.initializers()) {
      String tests = unit.program.testsNeeding(initializer);
      // The C code that is linked into a test executable knows which test this is.
      Value needed =
          tests == null
              ? Value.TRUE
              : e.out.compare(
                  "ne", e.out.callExternal("i32", "cj_test_needs", unit.module.cString(tests)), 0);
      e.out.when(needed, () -> run(e, initializer, List.of()));
    }
    Routine main = unit.program.entry();
    List<Datum> arguments = new ArrayList<>();
    for (Type type : main.parameters()) {
      int number = unit.typeNumbers.of(Objects.requireNonNull(unit.program.heapType(type)));
      arguments.add(
          Datum.unpacked(
              e.out, type, e.out.callExternal(Abi.REFERENCE, "cj_arguments", Value.i32(number))));
    }
    // The entry only borrows its arguments, so a static may keep them. A global keeps them alive.
    for (Datum array : arguments) {
      Value holder = unit.module.variable("cj.arguments", Value.i64(0));
      unit.module.keep(holder);
      e.out.store(array.packed(e.out), holder);
    }
    Datum status =
        run(
            e,
            main,
            arguments.stream().map(array -> Datum.plain(array.type(), array.value())).toList());
    e.out.ret(Conversions.convert(e, status, Type.Primitive.INT32).value());
  }

  private static Datum run(Emitter e, Routine routine, List<Datum> arguments) {
    Outcome outcome = Calls.direct(e, routine, arguments);
    Value exception = outcome.exception();
    if (exception != null) {
      e.out.when(
          e.out.compare("ne", exception, 0),
          () -> {
            Tasks.handOver(e, exception);
            e.out.ret(Value.i32(1));
          });
    }
    return outcome.result();
  }

  private Value typeTable() {
    List<Value> rows =
        new ArrayList<>(Collections.nCopies(Abi.FIRST_TYPE, Value.zero(Abi.TYPE_ROW)));
    for (HeapType type : unit.typeNumbers.described()) {
      List<Value> steps = DropStep.of(unit.common, type).stream().map(this::stepRow).toList();
      int size =
          type.type() instanceof Type.Array(Type element)
              ? unit.layouts.sizeOf(element)
              : Heap.sizeOf(unit, type);
      int throwable = Throws.throwableOffset(unit, type);
      rows.add(
          Text.struct(
              List.of(
                  unit.module.cString(type.toString()),
                  Drops.runtimeEntry(unit, type),
                  steps.isEmpty()
                      ? Value.NULL
                      : unit.module.constant(".steps", Text.array(Abi.STEP_ROW, steps)),
                  Value.i32(steps.size()),
                  Value.i32(size),
                  Value.i32(flagsOf(type.type()) | (throwable < 0 ? 0 : Abi.TYPE_THROWABLE)),
                  Value.i32(Math.max(0, throwable)),
                  Throws.diagnosticCode(unit, type))));
    }
    return unit.module.constant(".types", Text.array(Abi.TYPE_ROW, rows));
  }

  private Value stepRow(DropStep step) {
    return Text.struct(
        switch (step) {
          case DropStep.Destroy(Routine destructor) ->
              List.of(
                  Drops.destructorEntry(unit, destructor), Value.NULL, Value.i32(0), Value.i32(0));
          case DropStep.Release(Layout.Slot slot) ->
              List.of(
                  Value.NULL,
                  unit.hasRegistry() ? unit.module.cString(slot.name()) : Value.NULL,
                  Value.i32(slot.offset()),
                  Value.i32(slot.type().isString() ? 1 : 0));
        });
  }

  private int flagsOf(Type type) {
    if (type instanceof Type.Array(Type element)) {
      return Abi.TYPE_ARRAY | (element.isReference() ? Abi.TYPE_REFERENCE_ELEMENTS : 0);
    }
    boolean isLibrary =
        type instanceof Type.Named named && CoreLibrary.contains(named.symbol().span().file());
    boolean isUnrecoverable =
        unit.program.subtyping().inheritsFrom(type, "cajeta.error.UnrecoverableException");
    return (isLibrary ? Abi.TYPE_LIBRARY : 0) | (isUnrecoverable ? Abi.TYPE_UNRECOVERABLE : 0);
  }
}
