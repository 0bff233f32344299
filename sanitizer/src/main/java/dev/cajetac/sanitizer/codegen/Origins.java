package dev.cajetac.sanitizer.codegen;

import dev.cajetac.frontend.ir.Block;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Footprint;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.ir.Place;
import dev.cajetac.frontend.model.FieldSymbol;
import dev.cajetac.frontend.model.Mark;
import dev.cajetac.frontend.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where the locals of a body get their values, and what a report calls them. */
final class Origins {
  private static final int MAX_LABEL_LENGTH = 60;

  private final Map<Local, List<Instruction>> definitions = new HashMap<>();
  private final Map<Local, Local> boundTo = new HashMap<>();

  Origins(Body body) {
    for (Block block : body.blocks()) {
      for (Instruction instruction : block.instructions()) {
        define(targetOf(instruction), instruction);
        if (instruction instanceof Instruction.Rebind rebind) {
          define(rebind.parked(), instruction);
          bind(rebind.value(), rebind.target());
        } else if (instruction instanceof Instruction.Assign assign) {
          bind(assign.value(), assign.target());
        }
      }
    }
  }

  private void define(@Nullable Local target, Instruction instruction) {
    if (target != null) {
      definitions.computeIfAbsent(target, key -> new ArrayList<>(1)).add(instruction);
    }
  }

  private void bind(Operand value, Local target) {
    if (value instanceof Operand.Move move && !target.name().isEmpty()) {
      boundTo.put(move.local(), target);
    }
  }

  static @Nullable Local targetOf(Instruction instruction) {
    return instruction instanceof Instruction.Drop ? null : Footprint.of(instruction).written();
  }

  private List<Instruction> definitionsOf(@Nullable Local local) {
    return definitions.getOrDefault(local, List.of());
  }

  /** False for a local that only ever borrows, which then needs no bit and no drop. */
  boolean canHoldTitle(Local local) {
    return local.type().isReference()
        && ((local.kind() == Local.Kind.FORMAL && local.mark() != Mark.BORROWED)
            || definitionsOf(local).stream().anyMatch(Origins::canGiveTitle));
  }

  private static boolean canGiveTitle(Instruction definition) {
    return switch (definition) {
      case Instruction.Assign assign -> assign.value() instanceof Operand.Move;
      case Instruction.Cast cast -> cast.value() instanceof Operand.Move;
      case Instruction.Load load -> load.move();
      default -> true;
    };
  }

  boolean isDefinedBy(@Nullable Local local, Class<? extends Instruction> kind) {
    return definitionsOf(local).stream().anyMatch(kind::isInstance);
  }

  /** Whether it holds nothing but one closure: the one made for it, or the one passed to it. */
  boolean isClosureOnly(Local local) {
    return onlyDefinition(local) instanceof Instruction.NewClosure
        || (local.kind() == Local.Kind.FORMAL && definitionsOf(local).isEmpty());
  }

  /** The one instruction that gives a temporary its value, if there is just one. */
  private @Nullable Instruction onlyDefinition(@Nullable Local local) {
    List<Instruction> found = definitionsOf(local);
    return local != null && local.kind() == Local.Kind.TEMPORARY && found.size() == 1
        ? found.getFirst()
        : null;
  }

  /** The instruction that makes the value of a variable which is assigned only once. */
  @Nullable Instruction sourceOf(Local variable) {
    List<Instruction> found = definitionsOf(variable);
    return found.size() == 1 && found.getFirst() instanceof Instruction.Assign assign
        ? onlyDefinition(assign.value().source())
        : null;
  }

  /** Whether the operand is spelled {@code #slot}, or if names count, {@code #name}. */
  boolean claimsTitle(Operand operand, boolean namesCount) {
    if (!(operand instanceof Operand.Move move)) {
      return false;
    }
    if (move.local().kind() != Local.Kind.TEMPORARY) {
      return namesCount && move.span().text().startsWith("#");
    }
    return switch (onlyDefinition(move.local())) {
      case Instruction.Load load -> load.move();
      case Instruction.Assign assign -> claimsTitle(assign.value(), namesCount);
      case null, default -> false;
    };
  }

  /** The use of a reference at a place. */
  Site access(@Nullable Local reference, Span span) {
    if (reference == null) {
      return Site.at(span);
    }
    return switch (onlyDefinition(reference)) {
      case Instruction.Assign assign when assign.value().source() != null ->
          access(assign.value().source(), span);
      case null, default -> new Site(span, labelOf(reference));
    };
  }

  /** The making of a value, named by the variable that receives it. */
  Site allocation(@Nullable Local target, Span span) {
    Local named = target == null || !target.name().isEmpty() ? target : boundTo.get(target);
    return new Site(span, named == null ? null : named.name());
  }

  Site drop(Local local, Span span) {
    return new Site(span, local.name().isEmpty() ? null : local.name());
  }

  Site store(Place place, Span span) {
    return new Site(span, labelOf(place));
  }

  private static @Nullable String labelOf(Place place) {
    return switch (place) {
      case Local local -> local.name().isEmpty() ? brief(local.span()) : local.name();
      case Place.Field field -> joined(labelOf(field.base()), "." + field.field().name());
      case Place.Static(FieldSymbol field) ->
          joined(field.owner() == null ? null : field.owner().simpleName(), "." + field.name());
      case Place.Element element -> {
        String index = brief(element.index().span());
        yield joined(labelOf(element.array()), "[" + (index == null ? "" : index) + "]");
      }
    };
  }

  private static @Nullable String joined(@Nullable String base, String rest) {
    return base == null ? null : base + rest;
  }

  private static @Nullable String brief(Span expression) {
    int length = expression.end() - expression.start();
    return length == 0 || length > MAX_LABEL_LENGTH || expression.line() != expression.endLine()
        ? null
        : expression.text();
  }
}
