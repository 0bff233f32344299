package dev.cajetac.sanitizer.optimise;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.sanitizer.reach.Dispatch;
import dev.cajetac.sanitizer.reach.Routine;
import dev.cajetac.sanitizer.reach.Target;
import dev.cajetac.sanitizer.reach.WholeProgram;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the analyses need to know of the code that a call runs. */
public final class Callees {
  /** The runtime's other functions that keep no argument, and give a number. */
  private static final List<String> READERS =
      List.of(
          "cj_object_identity",
          "cj_hash_bytes",
          "cj_decimal_parse",
          "cj_numbers_parse_integer",
          "cj_numbers_parse_float");

  private Callees() {}

  /** Every routine that a call can run; none where they are not known. */
  static List<Routine> of(Target target) {
    return switch (target) {
      case Target.Direct(Routine routine) -> List.of(routine);
      case Target.Virtual(Dispatch dispatch) -> of(dispatch);
      case Target.HashOrZero(Dispatch dispatch) -> of(dispatch);
      default -> List.of();
    };
  }

  private static List<Routine> of(Dispatch dispatch) {
    return List.copyOf(dispatch.routines());
  }

  static @Nullable Body bodyOf(Routine routine) {
    return routine.code() instanceof Routine.Source(Body body) ? body : null;
  }

  /** These keep no argument, drop no String and do not synchronise. A result is a new String. */
  public static boolean isTextFunction(Routine routine) {
    return routine.isLibrary()
        && routine.code() instanceof Routine.Native(String symbol)
        && (symbol.startsWith("cj_string_") || symbol.startsWith("cj_bytes_"));
  }

  static boolean isSubstring(Routine routine) {
    return isRuntimeFunction(routine, "cj_string_substring");
  }

  /** Of a routine without a body. */
  static boolean dropsNothing(Routine routine) {
    return READERS.stream().anyMatch(symbol -> isRuntimeFunction(routine, symbol))
        || (isTextFunction(routine) && !isRuntimeFunction(routine, "cj_string_adopt"));
  }

  /** Of a routine without a body: it only reads or copies its arguments, and keeps none. */
  static boolean onlyLooks(Routine routine) {
    return dropsNothing(routine) && !isRuntimeFunction(routine, "cj_string_view");
  }

  /** In these a move leaves null in its slot, and a store over a title is a fault. */
  public static boolean shiftsSlots(Routine routine) {
    return routine.isLibrary() && routine.method().owner().name().equals("cajeta.lang.Slots");
  }

  /** It moves every element of its argument into its result. */
  static boolean doublesSlots(Routine routine) {
    return shiftsSlots(routine) && routine.method().name().equals("doubled");
  }

  static boolean reachesClone(WholeProgram program) {
    return program.routines().stream().anyMatch(each -> isRuntimeFunction(each, "cj_object_clone"));
  }

  /** The routines that may make a view of a String, also through their callees. */
  static Set<Routine> viewMakers(WholeProgram program) {
    Set<Routine> makers = new HashSet<>(program.routines());
    makers.removeIf(each -> !isRuntimeFunction(each, "cj_string_view"));
    if (!makers.isEmpty()) {
      RoutineSets.grow(makers, program.routines(), each -> mayCall(program, each, makers));
    }
    return makers;
  }

  private static boolean mayCall(WholeProgram program, Routine caller, Set<Routine> callees) {
    Body body = bodyOf(caller);
    return body != null
        && program.liveBlocks(body).stream()
            .flatMap(block -> block.instructions().stream())
            .filter(each -> each instanceof Instruction.Call && program.refusal(each) == null)
            .map(program::target)
            .anyMatch(
                target ->
                    target instanceof Target.Closure || !Collections.disjoint(of(target), callees));
  }

  private static boolean isRuntimeFunction(Routine routine, String symbol) {
    return routine.isLibrary() && routine.code().equals(new Routine.Native(symbol));
  }
}
