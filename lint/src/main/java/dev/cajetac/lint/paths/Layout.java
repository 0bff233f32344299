package dev.cajetac.lint.paths;

import dev.cajetac.frontend.bind.Subtyping;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The slots of the objects of one type. An array's and a closure's have no names. */
final class Layout {
  /** One step of a drop: a class's destructor, or else the field in a slot. */
  record DropStep(Type.Named owner, @Nullable MethodSymbol destructor, int slot) {}

  final Type type;
  final List<Subtyping.Member> members = new ArrayList<>();
  final List<DropStep> dropSteps = new ArrayList<>();
  final IdentityHashMap<Object, Routine> overrides = new IdentityHashMap<>(2);
  private final IdentityHashMap<FieldSymbol, Integer> slots = new IdentityHashMap<>(4);

  Layout(Type type, List<Subtyping.Member> members) {
    this.type = type;
    for (Subtyping.Member member : members) {
      slots.put(member.field(), this.members.size());
      this.members.add(member);
    }
  }

  int indexOf(FieldSymbol field) {
    Integer slot = slots.get(field);
    if (slot == null) {
      throw new PathEnd("an unknown field");
    }
    return slot;
  }

  /** For a field of the core library that its C code uses. */
  int indexOf(String name) {
    for (int i = 0; i < members.size(); i++) {
      if (members.get(i).field().name().equals(name)) {
        return i;
      }
    }
    throw new PathEnd("an unknown field");
  }

  Type typeAt(int slot) {
    return type instanceof Type.Array array ? array.element() : members.get(slot).type();
  }
}
