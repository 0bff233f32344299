package dev.cajetac.lint.shares;

import dev.cajetac.contracts.model.Path;
import dev.cajetac.contracts.model.Step;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.heap.Facts;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The state on one path: which claim each local and slot names, and what has been done to each
 * object. An object is keyed by where it came from, and one that was found in a slot by that slot.
 */
final class Ledger {
  private static final int MAX_STEPS = 2;
  private static final String OVERWRITTEN = "";

  private final Map<Local, String> locals = new HashMap<>();
  private final Map<String, String> slots = new HashMap<>();
  private final Map<String, Claim> claims = new TreeMap<>();
  private final Map<String, Tally> objects = new TreeMap<>();

  /** How the conditions that the method tests more than once came out, by their text. */
  final Map<String, Boolean> decisions = new HashMap<>();

  Facts facts = Facts.NONE;

  /** The throw or the call from which an exception is on its way out. */
  @Nullable Span thrownAt;

  /** Whether the path exists only if a counted object's own method fails. */
  boolean isFarFetched;

  Ledger copy() {
    Ledger copy = new Ledger();
    copy.locals.putAll(locals);
    copy.slots.putAll(slots);
    claims.forEach((id, claim) -> copy.claims.put(id, claim.copy()));
    objects.forEach((key, tally) -> copy.objects.put(key, tally.copy()));
    copy.decisions.putAll(decisions);
    copy.facts = facts;
    copy.thrownAt = thrownAt;
    copy.isFarFetched = isFarFetched;
    return copy;
  }

  /** Equal for states that differ at most in their facts and in where an exception came from. */
  Object fingerprint() {
    List<Object> parts =
        new ArrayList<>(
            List.of(Map.copyOf(locals), Map.copyOf(slots), Map.copyOf(decisions), isFarFetched));
    claims.forEach((id, claim) -> parts.add(List.of(id, claim.fingerprint())));
    objects.forEach((key, tally) -> parts.add(List.of(key, tally.fingerprint())));
    return parts;
  }

  Map<String, Tally> objects() {
    return objects;
  }

  Tally tally(Claim claim) {
    return Objects.requireNonNull(objects.get(claim.object));
  }

  List<Claim> claimsOn(String object) {
    return claims.values().stream().filter(claim -> claim.object.equals(object)).toList();
  }

  @Nullable Claim claimOf(@Nullable Local local) {
    String id = local == null ? null : locals.get(local);
    return id == null ? null : claims.get(id);
  }

  private String idOf(Claim claim) {
    for (Map.Entry<String, Claim> entry : claims.entrySet()) {
      if (Objects.equals(entry.getValue(), claim)) {
        return entry.getKey();
      }
    }
    return OVERWRITTEN;
  }

  boolean isNamed(Claim claim) {
    String id = idOf(claim);
    return locals.entrySet().stream()
        .anyMatch(e -> e.getValue().equals(id) && e.getKey().kind() != Local.Kind.TEMPORARY);
  }

  void bind(Local local, @Nullable Claim claim) {
    if (claim == null) {
      locals.remove(local);
    } else {
      locals.put(local, idOf(claim));
    }
  }

  Claim create(String key, @Nullable Path path) {
    Claim claim = new Claim(key);
    objects.put(key, new Tally(path));
    claims.put(key, claim);
    return claim;
  }

  /** A claim of its own for a copy, if the original has a share to spare. */
  Claim split(Claim claim, String site) {
    String id = claim.object + "/" + site;
    Claim earlier = claims.get(id);
    if (!claim.hasSurplus() || Objects.equals(earlier, claim)) {
      return claim;
    }
    Claim part = new Claim(claim.object);
    if (earlier != null) {
      part.shares.addAll(earlier.shares);
    }
    part.shares.add(claim.shares.removeLast());
    part.isBacked = claim.isBacked;
    part.isSplit = true;
    claims.put(id, part);
    return part;
  }

  /** The claim in a slot; null if the slot is too deep to follow, or holds something unknown. */
  @Nullable Claim load(String holder, Step step) {
    String slot = slotOf(holder, step);
    String id = slots.get(slot);
    if (id != null) {
      return claims.get(id);
    }
    // A walk down a list must end, so only a path without a repeated step may be longer.
    if (slot.chars().filter(c -> c == '.').count() > MAX_STEPS && holder.contains(suffixOf(step))) {
      return null;
    }
    Tally above = objects.get(holder);
    Path path =
        above == null || above.path == null || step.isElement() ? null : above.path.then(step);
    slots.put(slot, slot);
    return claims.containsKey(slot) ? claims.get(slot) : create(slot, path);
  }

  /** Writes a slot, and returns the claim that it was known to hold. */
  @Nullable Claim store(String holder, Step step, @Nullable Claim claim) {
    String old = slots.put(slotOf(holder, step), claim == null ? OVERWRITTEN : idOf(claim));
    return old == null ? null : claims.get(old);
  }

  private static String slotOf(String holder, Step step) {
    return holder + suffixOf(step);
  }

  private static String suffixOf(Step step) {
    return step.isElement() ? ".[" + step.name() + "]" : "." + step.name();
  }

  /** Forgets what is in this field of any object, or in any element. */
  void overwrite(Step step) {
    slots.replaceAll(
        (slot, id) ->
            (step.isElement() ? slot.endsWith("]") : slot.endsWith(suffixOf(step)))
                ? OVERWRITTEN
                : id);
  }

  /** The objects that were reached through an element with this index. */
  List<String> objectsAt(Step element) {
    return objects.keySet().stream().filter(key -> key.contains(suffixOf(element))).toList();
  }

  void forgetSlotsAt(Step element) {
    slots.keySet().removeIf(slot -> slot.contains(suffixOf(element)));
  }

  /** An object, and those that were found in its slots. */
  List<String> objectsFrom(String key) {
    return objects.keySet().stream()
        .filter(other -> other.equals(key) || other.startsWith(key + "."))
        .toList();
  }

  void remove(String object) {
    objects.remove(object);
    claims.values().removeIf(claim -> claim.object.equals(object));
    locals.values().removeIf(id -> !claims.containsKey(id));
    slots
        .entrySet()
        .removeIf(slot -> slot.getValue().equals(object) && slot.getKey().equals(object));
    slots.replaceAll((slot, id) -> claims.containsKey(id) ? id : OVERWRITTEN);
  }

  void forgetSlotsOf(String key) {
    slots.keySet().removeIf(slot -> slot.startsWith(key + "."));
  }

  /** Drops what no later instruction can tell from its absence, so that paths meet again. */
  void keepOnly(BitSet live) {
    facts = facts.restrictedTo(live);
    locals.keySet().removeIf(local -> !live.get(local.index()));
    Set<String> named = new HashSet<>();
    locals.values().forEach(id -> named.add(Objects.requireNonNull(claims.get(id)).object));
    for (Map.Entry<String, Tally> object : new HashMap<>(objects).entrySet()) {
      Tally tally = object.getValue();
      if (!tally.matters()
          && !named.contains(object.getKey())
          && (tally.path == null || !tally.path.isParameter())) {
        remove(object.getKey());
      }
    }
    slots
        .entrySet()
        .removeIf(
            slot -> slot.getValue().equals(OVERWRITTEN) && !objects.containsKey(slot.getKey()));
  }
}
