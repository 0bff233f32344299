package dev.cajetac.contracts.model;

import dev.cajetac.frontend.model.ClassSymbol;
import org.jspecify.annotations.Nullable;

/**
 * One step of a {@link Path}. The traits are hints, and do not count for equality.
 *
 * @param name a field's name, a parameter's index, or the text of a constant; else empty
 * @param owner the class that declares a field of the project itself; contracts do not record it
 */
public record Step(Kind kind, String name, int traits, @Nullable ClassSymbol owner) {
  /** Every store to the field lends, so it holds no title on entry. */
  public static final int BORROWS = 1;

  /** The same for the elements of the array in the field. */
  public static final int ELEMENTS_BORROW = 2;

  /** The field is a library's own business, so reports do not name it. */
  public static final int HIDDEN = 4;

  /** The field leads to another object of its own class or a supertype. */
  public static final int LINK = 8;

  /** The field is a member of an array's value-type elements: {@code a.f[i]} is {@code a[i].f}. */
  public static final int COLUMN = 16;

  public static final Step SOME_ELEMENT = new Step(Kind.SOME_ELEMENT, "", 0);
  public static final Step ALL_ELEMENTS = new Step(Kind.ALL_ELEMENTS, "", 0);
  public static final Step DEEP = new Step(Kind.DEEP, "", 0);

  public enum Kind {
    /** {@code .name}; after the static root, the name is qualified. */
    FIELD,
    /** What a closure captured under this name. */
    CAPTURE,
    /** {@code [?]}: one element that is not known. As a target, a slot that was free. */
    SOME_ELEMENT,
    /** {@code [*]}. */
    ALL_ELEMENTS,
    /** {@code [i]}: the element whose index or key is this parameter. */
    PARAMETER_ELEMENT,
    /** {@code [0]}. */
    CONSTANT_ELEMENT,
    /** {@code .**}: anything further down, which only a read can name. */
    DEEP
  }

  public Step(Kind kind, String name, int traits) {
    this(kind, name, traits, null);
  }

  public static Step field(String name, int traits) {
    return new Step(Kind.FIELD, name, traits);
  }

  public static Step capture(String name) {
    return new Step(Kind.CAPTURE, name, 0);
  }

  public static Step elementAtParameter(int parameter) {
    return new Step(Kind.PARAMETER_ELEMENT, Integer.toString(parameter), 0);
  }

  public static Step elementAt(long index) {
    return new Step(Kind.CONSTANT_ELEMENT, Long.toString(index), 0);
  }

  public boolean isElement() {
    return kind != Kind.FIELD && kind != Kind.CAPTURE && kind != Kind.DEEP;
  }

  public boolean has(int trait) {
    return (traits & trait) != 0;
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // Symbols are compared by identity.
  public boolean equals(Object other) {
    return this == other
        || (other instanceof Step step
            && kind == step.kind
            && owner == step.owner
            && name.hashCode() == step.name.hashCode()
            && name.equals(step.name));
  }

  @Override
  public int hashCode() {
    return name.hashCode() * 31 + (owner == null ? kind.name() : owner.name()).hashCode();
  }
}
