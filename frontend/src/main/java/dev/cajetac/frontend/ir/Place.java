package dev.cajetac.frontend.ir;

import dev.cajetac.frontend.model.FieldSymbol;

/** Storage for a value; for a reference, also for its title bit. */
public sealed interface Place permits Local, Place.Field, Place.Static, Place.Element {
  /** The base is a local, except that a field of a record may lie in any place. */
  record Field(Place base, FieldSymbol field) implements Place {}

  record Static(FieldSymbol field) implements Place {}

  /** A slot of an array, or of a value of opaque type. Other indexing is a call of an operator. */
  record Element(Local array, Operand index) implements Place {}
}
