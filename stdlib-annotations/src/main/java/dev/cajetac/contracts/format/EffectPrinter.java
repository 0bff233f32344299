package dev.cajetac.contracts.format;

import dev.cajetac.contracts.model.Effect;
import dev.cajetac.contracts.model.Effects;
import dev.cajetac.contracts.model.Outcomes;
import dev.cajetac.contracts.model.Path;
import dev.cajetac.contracts.model.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Spells the effects of one method in plain words. */
public final class EffectPrinter {
  private final Signature signature;
  private final Effects effects;
  private final int normal;

  public EffectPrinter(MethodContract method) {
    this.signature = method.signature();
    this.effects = method.effects();
    this.normal = effects.outcomes() & Outcomes.RETURNED;
  }

  /** How the method ends, then its effects in alphabetical order. */
  public List<String> lines() {
    List<String> lines = new ArrayList<>();
    for (Map.Entry<Effect, Integer> entry : effects.when().entrySet()) {
      lines.add(line(entry.getKey()));
    }
    lines.sort(null);
    if ((effects.outcomes() & Outcomes.THREW) != 0) {
      lines.addFirst(Words.THROWS);
    }
    if (normal != Outcomes.RETURNED) {
      lines.addFirst(Words.RETURNS + " " + join(values(normal)));
    }
    return lines;
  }

  /** One of the method's effects with its condition. */
  public String line(Effect effect) {
    StringBuilder line = new StringBuilder(Words.of(effect.verb()));
    line.append(' ').append(path(effect.subject()));
    Path target = effect.target();
    if (target != null) {
      line.append(" to ").append(path(target));
    }
    if (effect.verb() == Effect.Verb.CALLS) {
      List<String> arguments = new ArrayList<>();
      for (Path argument : effect.arguments()) {
        arguments.add(path(argument));
      }
      line.append('(').append(String.join(", ", arguments)).append(')');
    }
    if (effect.verb() == Effect.Verb.CREATES || !effect.name().isEmpty()) {
      line.append(" as ").append(name(effect.name(), true));
    }
    int mask = effects.when().getOrDefault(effect, normal);
    if (mask != normal) {
      line.append(" when ").append(condition(mask));
    }
    return line.toString();
  }

  /** Some outcomes, in the words that follow {@code when}. */
  public String condition(int mask) {
    int returned = mask & Outcomes.RETURNED;
    List<String> words =
        returned == normal && normal != 0
            ? new ArrayList<>(List.of(Words.RETURNED))
            : values(returned);
    if (mask != returned) {
      words.add(Words.THREW);
    }
    return join(words);
  }

  private static String join(List<String> outcomes) {
    return outcomes.isEmpty() ? Words.NEVER : String.join(" or ", outcomes);
  }

  private List<String> values(int mask) {
    String type = signature.result();
    List<Words.Outcome> vocabulary = new ArrayList<>();
    if (type.equals("boolean")) {
      vocabulary.addAll(Words.OF_BOOLEANS);
    } else if (!isIntegerType(type)) {
      vocabulary.addAll(Words.OF_REFERENCES);
    }
    vocabulary.addAll(Words.OF_NUMBERS);
    List<String> words = new ArrayList<>();
    int left = mask;
    for (Words.Outcome outcome : vocabulary) {
      if ((left & outcome.mask()) == outcome.mask()) {
        words.add(outcome.word());
        left &= ~outcome.mask();
      }
    }
    return words;
  }

  private static boolean isIntegerType(String type) {
    String signed = type.startsWith("u") ? type.substring(1) : type;
    return type.equals("char")
        || (signed.startsWith("int") && Words.isInteger(signed.substring("int".length())));
  }

  private String path(Path path) {
    Path parent = path.parent();
    Step step = path.last();
    if (parent == null || step == null) {
      return switch (path.root()) {
        case PARAMETER -> parameter(path.index());
        case NEW -> Words.NEW + path.index();
        case STATIC, RESULT, THROWN, ELSEWHERE, CONSTANT, TEMPORARY -> Words.of(path);
      };
    }
    return path(parent) + step(step, parent.equals(Path.STATIC));
  }

  private String step(Step step, boolean isStatic) {
    return switch (step.kind()) {
      case FIELD -> isStatic ? "(" + marked(step, true) + ")" : "." + marked(step, false);
      case CAPTURE -> "{" + marked(step, false) + "}";
      case SOME_ELEMENT -> "[?]";
      case ALL_ELEMENTS -> "[*]";
      case PARAMETER_ELEMENT -> "[" + parameter(Integer.parseInt(step.name())) + "]";
      case CONSTANT_ELEMENT ->
          "[" + (Words.isInteger(step.name()) ? step.name() : "=" + quote(step.name())) + "]";
      case DEEP -> ".**";
    };
  }

  private static String marked(Step step, boolean qualified) {
    return (step.has(Step.BORROWS) ? "^" : "")
        + name(step.name(), qualified)
        + (step.has(Step.ELEMENTS_BORROW) ? "^" : "")
        + (step.has(Step.LINK) ? "+" : "");
  }

  private String parameter(int index) {
    String name = signature.parameters().get(index);
    return Words.root(name) == null ? name : quote(name);
  }

  private static String name(String name, boolean qualified) {
    for (int at = 0; at < name.length(); at++) {
      if (!Signature.isWordPart(name.charAt(at)) && !(qualified && name.charAt(at) == '.')) {
        return quote(name);
      }
    }
    return name.isEmpty() ? quote(name) : name;
  }

  private static String quote(String name) {
    return "`" + name.replace("`", "``") + "`";
  }
}
