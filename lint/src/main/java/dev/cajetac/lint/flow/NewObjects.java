package dev.cajetac.lint.flow;

import dev.cajetac.contracts.model.Path;
import dev.cajetac.contracts.model.Step;
import dev.cajetac.lint.heap.Node;
import dev.cajetac.lint.heap.Origin;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Numbers the objects that a method leaves behind, alike for all its outcomes. Those that go into
 * one slot share a number, as do the links of a chain, so that summaries do not grow with each
 * level of calls.
 */
final class NewObjects {
  private static final int MAX_NUMBERS = 24;

  /** {@code behaviour} is the lambda or the class, if callers are told of it. */
  private record Group(Path path, Path slot, @Nullable Object behaviour) {}

  private final List<Group> groups = new ArrayList<>();
  private final Map<Node, Path> paths = new HashMap<>();

  /** Gives an object a number, unless all are taken. */
  boolean admit(Node node, Path slot, boolean acts) {
    if (paths.containsKey(node)) {
      return true;
    }
    Origin origin = node.origin();
    Object behaviour =
        !acts || origin == null ? null : origin.isClosure() ? origin.lambda() : origin.type();
    Group group = find(slot, behaviour);
    if (group == null && groups.size() < MAX_NUMBERS) {
      group = new Group(Path.fresh(groups.size() + 1), slot, behaviour);
      groups.add(group);
    }
    if (group != null) {
      paths.put(node, group.path());
    }
    return group != null;
  }

  private @Nullable Group find(Path slot, @Nullable Object behaviour) {
    for (Group group : groups) {
      if ((group.slot().equals(slot) || areLinks(group.slot(), slot))
          && Objects.equals(group.behaviour(), behaviour)) {
        return group;
      }
    }
    Step step = slot.last();
    for (Path at = slot; step != null && !step.isElement() && at.root() == Path.Root.NEW; ) {
      Group holder = groups.get(at.index() - 1);
      if (step.equals(holder.slot().last()) && Objects.equals(holder.behaviour(), behaviour)) {
        return holder;
      }
      at = holder.slot();
    }
    return null;
  }

  private static boolean areLinks(Path one, Path other) {
    Step first = one.last();
    Step second = other.last();
    return first != null
        && second != null
        && first.has(Step.LINK)
        && second.has(Step.LINK)
        && Objects.equals(first.owner(), second.owner());
  }

  boolean contains(Node node) {
    return paths.containsKey(node);
  }

  Path pathOf(Node node) {
    return Objects.requireNonNull(paths.get(node));
  }
}
