package dev.cajetac.proof.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Whatever can have a title: an instance, an array, a String, a closure or a task. */
final class Thing {
  final Syntax.@Nullable ClassDef type;

  /** An instance's fields, or a closure's captures. */
  final Map<String, Slot> named = new LinkedHashMap<>();

  final List<Slot> elements = new ArrayList<>();
  @Nullable String text;
  boolean isLiteral;
  Syntax.@Nullable Method code;

  /** What a view lies over. */
  @Nullable Thing viewed;

  /** The call of a task that has not run yet. */
  @Nullable Supplier<Slot> pending;

  final Life life = new Life();

  /** The step at which it was dropped; 0 while it lives. */
  int droppedAt;

  Thing(Syntax.@Nullable ClassDef type) {
    this.type = type;
  }

  boolean is(String className) {
    return type != null && type.name().equals(className);
  }

  static Thing string(String text, boolean isLiteral) {
    Thing string = new Thing(null);
    string.text = text;
    string.isLiteral = isLiteral;
    return string;
  }
}
