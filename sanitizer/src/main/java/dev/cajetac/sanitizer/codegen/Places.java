package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.sanitizer.llvm.FunctionWriter;
import dev.cajetac.sanitizer.llvm.Value;
import dev.cajetac.sanitizer.reach.HeapType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Reads and writes of fields, statics and elements. */
final class Places {
  private static final String CHANGED_MEANWHILE =
      "a container was changed, by a comparison or another task, while it moved its elements";

  private final Emitter e;
  private final FunctionWriter out;
  private final Frame frame;
  private final Origins origins;

  /** Whether a move leaves null behind, and a store must find no title. */
  private final boolean shiftsSlots;

  Places(Emitter e, Frame frame, Origins origins, boolean shiftsSlots) {
    this.shiftsSlots = shiftsSlots;
    this.e = e;
    this.out = e.out;
    this.frame = frame;
    this.origins = origins;
  }

  Datum load(Instruction.Load load) {
    Span span = load.span();
    if (load.source() instanceof Place.Field(Local view, FieldSymbol field)
        && View.is(view.type())) {
      return view(view, span).load(frame.argument(view, span), field, load.target().type());
    }
    return TypeChecks.narrowFrom(
        e, read(load), slotTypes(load.source()).values(), load.target().type(), Site.at(span));
  }

  private Datum read(Instruction.Load load) {
    Span span = load.span();
    Location place = locate(load.source(), load.move() ? Abi.Access.WRITE : Abi.Access.READ, span);
    Value word = out.load(e.unit.layouts.llvmType(place.type()), place.address(), place.memory());
    if (!place.type().isReference()) {
      return Datum.plain(
          place.type(), place.isInElement() ? Records.lent(e, place.type(), word) : word);
    }
    if (!load.move()) {
      return Datum.plain(
          place.type(), e.unit.plan.mayOwnAt(load.source()) ? Datum.untitled(out, word) : word);
    }
    Datum taken = Datum.unpacked(out, place.type(), word);
    if (shiftsSlots) {
      Heap.write(e, Conversions.zero(e.unit, place.type()), place, Site.at(span));
    } else {
      out.store(taken.value(), place.address(), place.memory());
    }
    return taken;
  }

  void store(Instruction.Store store) {
    Span span = store.span();
    Argument source = frame.argument(store.value(), span);
    if (store.target() instanceof Place.Field(Local view, FieldSymbol field)
        && View.is(view.type())) {
      view(view, span).store(frame.argument(view, span), field, store.type(), source.datum());
      return;
    }
    Location place = locate(store.target(), Abi.Access.WRITE, span);
    Map<HeapType, Type> takes = slotTypes(store.target());
    if (!takes.isEmpty()) {
      Value holder = Heap.address(e, Objects.requireNonNull(place.holder()));
      TypeChecks.requireTakenBy(e, holder, takes, source.datum(), Site.at(span));
    }
    Datum value =
        Conversions.convert(
            e, TypeChecks.narrow(e, source.datum(), place.type(), Site.at(span)), place.type());
    if (place.isInElement() && !e.unit.layouts.referencesIn(place.type()).isEmpty()) {
      Records.store(e, value, place, origins.store(store.target(), span));
      return;
    }
    if (!place.type().isReference() || !place.canOwn()) {
      out.store(value.value(), place.address(), place.memory());
      return;
    }
    Site site = origins.store(store.target(), span);
    if (!e.unit.plan.mayOwnAt(store.target())) {
      Heap.write(e, Datum.plain(value.type(), value.value()), place, site);
      return;
    }
    Value before =
        e.unit.plan.isFirst(store)
            ? Value.i64(0)
            : out.load(Abi.REFERENCE, place.address(), place.memory());
    Datum found = Datum.unpacked(out, place.type(), before);
    if (shiftsSlots) {
      out.whenRarely(found.title(), () -> e.fault(CHANGED_MEANWHILE, e.address(site)));
    }
    Datum old = shiftsSlots ? Conversions.zero(e.unit, place.type()) : found;
    Value isSame = out.compare("eq", old.value(), value.value());
    Datum kept = value;
    if (store.resolves() && place.type().isString() && !StaticObjects.isOne(value.value())) {
      Value hasTitle = out.binary("or", value.title(), out.binary("and", old.title(), isSame));
      Value word =
          out.replaceWhen(
              out.not(hasTitle), value.packed(out), () -> Strings.resolve(e, source, site));
      kept = Datum.unpacked(out, value.type(), word);
    }
    // Written before the old value drops, since that may drop the holder too.
    Heap.write(e, kept, place, site);
    Datum owned = Datum.titled(old.type(), old.value(), Value.TRUE);
    out.when(
        old.title(),
        () ->
            out.either(
                isSame,
                () -> Heap.write(e, owned, place, site),
                () -> Drops.dropIfTitled(e, owned, site)));
  }

  /** The type of a reference slot in each holder for which it is not the static one. */
  private Map<HeapType, Type> slotTypes(Place place) {
    Map<HeapType, Type> types = new LinkedHashMap<>();
    if (place instanceof Place.Element slot
        && slot.array().type() instanceof Type.Array(Type element)
        && element.isReference()) {
      for (HeapType array : e.unit.program.instancesOf(slot.array().type())) {
        if (!array.type().equals(slot.array().type())) {
          types.put(array, ((Type.Array) array.type()).element());
        }
      }
    } else if (place instanceof Place.Field(Local object, FieldSymbol field)
        && object.type().isReference()) {
      Type declared = slotOf(object, field).type();
      for (HeapType holder : e.unit.program.instancesOf(object.type())) {
        Layout.Slot actual = e.unit.layouts.of(holder).find(field);
        if (actual != null && actual.type().isReference() && !actual.type().equals(declared)) {
          types.put(holder, actual.type());
        }
      }
    }
    return types;
  }

  private Layout.Slot slotOf(Local object, FieldSymbol field) {
    Type declaredAs = object.type() instanceof Type.Wildcard(Type bound) ? bound : object.type();
    return Objects.requireNonNull(e.unit.layouts.of((Type.Named) declaredAs).find(field));
  }

  private View view(Local view, Span span) {
    return new View(e, (Type.Named) view.type(), Site.at(span));
  }

  private Location locate(Place place, Abi.Access access, Span span) {
    return switch (place) {
      case Local local -> Location.inValue(frame.slotOf(local), local.type(), null);
      case Place.Static(FieldSymbol field) ->
          new Location(global(field), field.type(), Layout.memoryOf(field), true, null, field);
      case Place.Element element -> element(element, access, span);
      case Place.Field(Local object, FieldSymbol field) when object.type().isReference() ->
          field(object, field, access, span);
      case Place.Field(Place record, FieldSymbol field) -> {
        Location whole = locate(record, access, span);
        Layout.Slot slot =
            Objects.requireNonNull(e.unit.layouts.of((Type.Named) whole.type()).find(field));
        yield whole.member(out, slot);
      }
    };
  }

  private Value global(FieldSymbol field) {
    return e.unit.global(
        field,
        () -> {
          String wish = Objects.requireNonNull(field.owner()).name() + "." + field.name();
          Value zero = Conversions.zero(e.unit, field.type()).value();
          Value name =
              e.unit.common.isSplit()
                  ? e.unit.module.defineOnce(
                      e.unit.claims.symbols.of(field, () -> wish), false, zero)
                  : e.unit.module.variable(wish, zero);
          if (field.type().isReference()) {
            e.unit.module.keep(name);
          }
          return name;
        });
  }

  private Location element(Place.Element element, Abi.Access access, Span span) {
    Argument array = frame.argument(element.array(), span);
    Value address = Heap.access(e, array.datum(), access, array.site());
    Value index = Conversions.toInt64(e, frame.read(element.index()));
    Heap.checkIndex(e, index, Heap.count(out, address), array.site());
    Type type = ((Type.Array) element.array().type()).element();
    String llvmType = e.unit.layouts.llvmType(type);
    return new Location(
        Heap.element(out, llvmType, address, index),
        type,
        Abi.elementMemory(llvmType),
        true,
        array.datum().value(),
        null);
  }

  /** The offset is a constant unless the field's class is a later parent of some object here. */
  private Location field(Local object, FieldSymbol field, Abi.Access access, Span span) {
    Argument holder = frame.argument(object, span);
    Value address = Heap.access(e, holder.datum(), access, holder.site());
    Layout.Slot slot = slotOf(object, field);
    Map<HeapType, Value> offsets = new HashMap<>();
    List<HeapType> unfit = new ArrayList<>();
    for (HeapType type : e.unit.program.instancesOf(object.type())) {
      Layout.Slot actual = e.unit.layouts.of(type).find(field);
      if (actual == null) {
        continue;
      }
      if (!actual.type().equals(slot.type())
          && !(actual.type().isReference() && slot.type().isReference())) {
        unfit.add(type);
      } else if (actual.offset() != slot.offset()) {
        offsets.put(type, Value.i64(actual.offset()));
      }
    }
    // Behind a wildcard, the field may be a number where the code takes it for a reference.
    e.out.whenRarely(
        TypeChecks.isOneOf(e, address, unfit),
        () ->
            e.fault(
                "`"
                    + field.name()
                    + "` is no `"
                    + slot.type()
                    + "` in this object, so it cannot be used through `"
                    + object.type()
                    + "`",
                e.address(Site.at(span))));
    Value offset = e.unit.typeNumbers.lookUp(out, address, offsets, Value.i64(slot.offset()));
    return Location.inObject(holder.datum().value(), slot, out.index("i8", address, offset));
  }
}
