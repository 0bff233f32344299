package dev.cajetac.lint.heap;

import dev.cajetac.contracts.model.Step;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An expression that picks one slot out of many, such as an index. It holds until a variable or a
 * field in it is written.
 *
 * @param text equal for equal expressions
 * @param exported how a caller would name the element, if it can
 */
public record Key(
    String text,
    boolean isConstant,
    BitSet variables,
    Set<String> fields,
    @Nullable Step exported) {

  private static final String ANY_NUMBER = "";

  public static Key constant(String text, @Nullable Step exported) {
    return new Key(text, true, new BitSet(), Set.of(), exported);
  }

  public static Key variable(int index, @Nullable Step exported) {
    BitSet variables = new BitSet();
    variables.set(index);
    return new Key("$".concat(Integer.toString(index)), false, variables, Set.of(), exported);
  }

  /** Summaries do not say which numbers a callee writes, so any call may change those. */
  public Key field(String name, boolean isReference) {
    Set<String> all = new HashSet<>(fields);
    all.add(name);
    if (!isReference) {
      all.add(ANY_NUMBER);
    }
    return new Key(String.join(".", text, name), false, variables, all, null);
  }

  /** A compound expression. It is exported as its right side is if {@code operator} is empty. */
  public Key combine(String operator, Key right) {
    BitSet allVariables = (BitSet) variables.clone();
    allVariables.or(right.variables);
    Set<String> allFields = new HashSet<>(fields);
    allFields.addAll(right.fields);
    String joined = String.join(" ", "(", text, operator, right.text, ")");
    return new Key(
        joined, false, allVariables, allFields, operator.isEmpty() ? right.exported : null);
  }

  /** Whether a callee that writes these reference fields may change the value. */
  public boolean mayChangeInCall(Set<String> written) {
    return fields.contains(ANY_NUMBER) || !Collections.disjoint(fields, written);
  }

  boolean differsFrom(@Nullable Key other) {
    return other != null && isConstant && other.isConstant && !text.equals(other.text);
  }
}
