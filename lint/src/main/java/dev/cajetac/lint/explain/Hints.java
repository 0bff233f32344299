package dev.cajetac.lint.explain;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Footprint;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.solve.Bodies;
import dev.cajetac.lint.solve.Summaries;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Finds what happens to titles in a file without being written: drops, and moves with no mark. */
public final class Hints {
  /** Text to show at an offset. A move's stands before its expression, a drop's after its cause. */
  public record Hint(int offset, String label, boolean isMove) {}

  private final SourceFile file;
  private final Set<Integer> moves = new TreeSet<>();
  private final Map<Integer, Drops> drops = new TreeMap<>();

  /** The names of what drops at one place, in order. */
  private record Drops(Set<String> certain, Set<String> possible) {
    String label() {
      StringJoiner label = new StringJoiner("; ");
      if (!certain.isEmpty()) {
        label.add("drops " + String.join(", ", certain));
      }
      if (!possible.isEmpty()) {
        label.add("may drop " + String.join(", ", possible));
      }
      return label.toString();
    }
  }

  private Hints(SourceFile file) {
    this.file = file;
  }

  /** The hints in a range, in source order. Only the methods that reach into it are looked at. */
  public static List<Hint> in(Span range, Summaries summaries) {
    Hints hints = new Hints(range.file());
    for (ClassSymbol type : summaries.program().classes()) {
      if (type.span().file() == range.file()) {
        for (MethodSymbol method : type.executables()) {
          Body body = reaches(method, range) ? Bodies.of(summaries.program(), method) : null;
          for (Body each : body == null ? List.<Body>of() : body.withLambdas()) {
            hints.add(new TitleFlow(each, summaries));
          }
        }
      }
    }
    List<Hint> all = new ArrayList<>();
    hints.moves.forEach(offset -> all.add(new Hint(offset, "#", true)));
    hints.drops.forEach((offset, some) -> all.add(new Hint(offset, some.label(), false)));
    all.removeIf(hint -> hint.offset() < range.start() || hint.offset() > range.end());
    all.sort(Comparator.comparingInt(Hint::offset));
    return all;
  }

  /** A constructor or an initializer also holds the code of the fields. */
  private static boolean reaches(MethodSymbol method, Span range) {
    Span code =
        method.kind() == MethodSymbol.Kind.METHOD ? method.extent() : method.owner().extent();
    return code.file() == range.file()
        && code.start() <= range.end()
        && range.start() <= code.end();
  }

  private void add(TitleFlow flow) {
    for (Ending ending : Ending.allOf(flow)) {
      String name = Holding.anyOfItsOwn(ending.held()) ? nameOf(ending) : null;
      if (name != null) {
        addDrop(ending.span(), name, ending.isCertain());
      }
    }
    Set<FieldSymbol> vacated = new HashSet<>();
    for (TitleFlow.Point point : flow.points()) {
      for (Operand operand : Footprint.delivered(point.instruction())) {
        if (operand instanceof Operand.Move && isUnmarkedMove(operand, point, flow)) {
          moves.add(operand.span().start());
        }
      }
      if (point.instruction() instanceof Instruction.Load load
          && load.move()
          && load.source() instanceof Place.Field taken) {
        vacated.add(taken.field());
      } else if (point.instruction() instanceof Instruction.Store store
          && store.target() instanceof Place.Field place
          && !vacated.contains(place.field())
          && mayHoldTitle(place, point, flow)) {
        addDrop(store.span(), "old " + Quotes.clipped(Quotes.targetOf(store)), false);
      }
    }
  }

  /** Null for what is not worth a hint. */
  private static @Nullable String nameOf(Ending ending) {
    Local local = ending.local();
    boolean isNamed = Transfer.isNamed(local);
    return switch (ending.kind()) {
      case MOVE -> null;
      case DROP_IN_CALLEE -> isNamed ? local.name() : null;
      case REPLACEMENT -> "old " + local.name();
      case DROP -> isNamed ? local.name() : nameOfTemporary(ending);
    };
  }

  private static @Nullable String nameOfTemporary(Ending ending) {
    Span source = ending.local().span();
    // The hidden local for a variable's earlier title has the place of that variable's name.
    if (ending.held().stream().noneMatch(one -> source.contains(one.origin()))) {
      return source.text().codePoints().allMatch(Character::isJavaIdentifierPart)
          ? "old " + source.text()
          : null;
    }
    boolean isWritten =
        ending.held().stream()
            .anyMatch(
                one ->
                    one.kind() == Holding.Kind.RECEIVED
                        || (one.kind() == Holding.Kind.MADE && !ending.local().type().isString()));
    return isWritten && !source.isGenerated() ? Quotes.clipped(source) : null;
  }

  /** An object that is made here, or is being constructed, is taken to have empty fields. */
  private static boolean mayHoldTitle(Place.Field place, TitleFlow.Point point, TitleFlow flow) {
    FieldSymbol field = place.field();
    Local base = Transfer.baseOf(place);
    boolean isNew =
        (base != null
                && base.kind() == Local.Kind.RECEIVER
                && flow.body().method().kind() == MethodSymbol.Kind.CONSTRUCTOR)
            || flow.held(base, point).stream().anyMatch(one -> one.kind() == Holding.Kind.MADE);
    return !isNew
        && field.type().isReference()
        && field.owner() != null
        && !flow.onlyBorrows(field);
  }

  private boolean isUnmarkedMove(Operand operand, TitleFlow.Point point, TitleFlow flow) {
    Instruction instruction = point.instruction();
    Span span = operand.span();
    boolean isArgument =
        instruction instanceof Instruction.Spawn
            || (instruction instanceof Instruction.Call call
                && !call.callee().equals(TitleFlow.RETURN)
                && !call.callee().equals(TitleFlow.THROW));
    boolean staysInExpression =
        instruction instanceof Instruction.Cast
            || (instruction instanceof Instruction.Assign assign
                && !Transfer.isNamed(assign.target()));
    if (staysInExpression
        || span.file() != file
        || !instruction.span().contains(span)
        || instruction.span().equals(span)
        || isMarked(span)) {
      return false;
    }
    // A creation that is stored or returned on the spot had no earlier holder to leave.
    for (Holding one : flow.held(operand.source(), point)) {
      if (one.kind() == Holding.Kind.RECEIVED
          || (one.kind() == Holding.Kind.MADE && (isArgument || !span.contains(one.origin())))) {
        return true;
      }
    }
    return false;
  }

  private boolean isMarked(Span value) {
    String text = file.text();
    int before = value.start() - 1;
    while (before > 0
        && (Character.isWhitespace(text.charAt(before)) || text.charAt(before) == '(')) {
      before--;
    }
    return text.startsWith("#", value.start())
        || text.startsWith("#", before)
        || text.startsWith("#=", before - 1);
  }

  private void addDrop(Span cause, String name, boolean isCertain) {
    if (cause.file() == file) {
      int offset = cause.end() + (file.text().startsWith(";", cause.end()) ? 1 : 0);
      Drops here =
          drops.computeIfAbsent(
              offset, unused -> new Drops(new LinkedHashSet<>(), new LinkedHashSet<>()));
      (isCertain ? here.certain() : here.possible()).add(name);
    }
  }
}
