package dev.cajetac.cli.settings;

import dev.cajetac.cli.input.Places;
import dev.cajetac.frontend.model.Dialect;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.lint.rules.Rule;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the flags or a settings file ask for. Null means that they do not say.
 *
 * @param rules the rules that were turned on or off
 * @param stdlib the extracted official library
 * @param excluded matchers of absolute paths, whose files are analysed but not reported
 * @param nativeCode only a file gives this, and {@code test}
 */
public record Settings(
    @Nullable Dialect std,
    Map<Rule, Boolean> rules,
    @Nullable Boolean findingsAreErrors,
    List<Path> contracts,
    List<Path> classpath,
    @Nullable Path stdlib,
    List<PathMatcher> excluded,
    @Nullable Path baseline,
    NativeCode nativeCode,
    TestSettings test) {

  public static final Settings NONE =
      new Settings(
          null,
          Map.of(),
          null,
          List.of(),
          List.of(),
          null,
          List.of(),
          null,
          NativeCode.NONE,
          TestSettings.NONE);

  /** Why a word is no value of {@code std}. */
  public static String noVersion(String word, String option) {
    return "unknown value for "
        + option
        + ": '"
        + word
        + "'; use current, or a release of the compiler such as 0.34 or 0.21.1";
  }

  /** These settings, with the weaker ones wherever these do not say. Lists are joined. */
  public Settings over(Settings weaker) {
    Map<Rule, Boolean> allRules = new EnumMap<>(Rule.class);
    allRules.putAll(weaker.rules);
    allRules.putAll(rules);
    return new Settings(
        std != null ? std : weaker.std,
        allRules,
        findingsAreErrors != null ? findingsAreErrors : weaker.findingsAreErrors,
        joined(weaker.contracts, contracts),
        joined(weaker.classpath, classpath),
        stdlib != null ? stdlib : weaker.stdlib,
        joined(weaker.excluded, excluded),
        baseline != null ? baseline : weaker.baseline,
        weaker.nativeCode,
        weaker.test);
  }

  public Settings withStd(Dialect version) {
    return new Settings(
        version,
        rules,
        findingsAreErrors,
        contracts,
        classpath,
        stdlib,
        excluded,
        baseline,
        nativeCode,
        test);
  }

  /** These settings with more dependencies, after their own. */
  public Settings withClasspath(List<Path> more) {
    return new Settings(
        std,
        rules,
        findingsAreErrors,
        contracts,
        joined(classpath, more),
        stdlib,
        excluded,
        baseline,
        nativeCode,
        test);
  }

  static <T> List<T> joined(List<T> first, List<T> second) {
    List<T> all = new ArrayList<>(first);
    all.removeAll(second);
    all.addAll(second);
    return all;
  }

  public Set<Rule> silenced() {
    Set<Rule> silenced = EnumSet.noneOf(Rule.class);
    for (Map.Entry<Rule, Boolean> rule : rules.entrySet()) {
      if (!rule.getValue()) {
        silenced.add(rule.getKey());
      }
    }
    return silenced;
  }

  public boolean excludes(SourceFile file) {
    for (PathMatcher matcher : excluded) {
      if (matcher.matches(Places.of(file))) {
        return true;
      }
    }
    return false;
  }
}
