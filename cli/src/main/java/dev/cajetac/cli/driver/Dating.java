package dev.cajetac.cli.driver;

import dev.cajetac.frontend.model.Dialect;
import dev.cajetac.frontend.model.LanguageRule;
import dev.cajetac.frontend.ownership.Spellings;
import org.jspecify.annotations.Nullable;

/** What spellings and a pin say of the release that code was written for. See docs/versions.md. */
record Dating(Spellings spellings) {
  /** Fewer places than this are slips, in code that knows the newer spelling. */
  private static final int LEAST_HABIT = 3;

  /** So are places that the newer spelling outnumbers by more than this. */
  private static final int MOST_OUTNUMBERED = 10;

  /** Whether a release refuses all that today's compiler does. */
  static boolean isRecent(@Nullable Pin pin) {
    for (LanguageRule rule : LanguageRule.values()) {
      if (pin == null
          || (rule.kind() == LanguageRule.Kind.SPELLING && pin.release().isBefore(rule.since()))) {
        return false;
      }
    }
    return true;
  }

  /** Whether today's compiler refuses a spelling that an older one took. */
  boolean hasOlderSpelling() {
    return spellings.declarations() > 0;
  }

  /** Whether the older spellings are the code's habit, and no slips. */
  boolean isOlder(@Nullable Pin pin) {
    int habitual = 0;
    int unrivalled = 0;
    int doubtful = 0;
    for (LanguageRule rule : LanguageRule.values()) {
      int places = spellings.breaking(rule);
      int rivals = spellings.obeying(rule);
      if (rule == LanguageRule.KEPT_OWNER_NEEDS_SHARP) {
        // It dangles under every compiler, so it is as likely a bug in new code as a sign of age.
        doubtful = rivals == 0 ? places : 0;
      } else {
        habitual += places * MOST_OUTNUMBERED >= rivals ? places : 0;
        unrivalled += rivals == 0 ? places : 0;
      }
    }
    return (habitual >= LEAST_HABIT && spellings.declarations() > 1)
        || (unrivalled > 1 && spellings.obeying() == 0)
        || ((unrivalled > 0 || doubtful > 1) && agreesWith(pin));
  }

  /** Whether the code could be for this pin: it has taken up no rule that came later. */
  boolean agreesWith(@Nullable Pin pin) {
    if (pin == null || isRecent(pin)) {
      return false;
    }
    LanguageRule sign = LanguageRule.OWNED_RESULT_NEEDS_SHARP;
    return !hasTakenUp(sign) || !pin.release().isBefore(sign.since());
  }

  /** The last release before the first rule that the code has not taken up. It must break one. */
  Dialect lastRelease() {
    Dialect first = Dialect.TODAY;
    Dialect firstIgnored = Dialect.TODAY;
    for (LanguageRule rule : LanguageRule.values()) {
      if (spellings.breaking(rule) > 0) {
        first = earlier(first, rule.since());
        firstIgnored = hasTakenUp(rule) ? firstIgnored : earlier(firstIgnored, rule.since());
      }
    }
    return (firstIgnored.isToday() ? first : firstIgnored).previous();
  }

  /**
   * Code of every age keeps some values with {@code #=}, so only results show a change of habit.
   */
  private boolean hasTakenUp(LanguageRule rule) {
    return rule == LanguageRule.OWNED_RESULT_NEEDS_SHARP
        && spellings.obeying(rule) > spellings.breaking(rule);
  }

  private static Dialect earlier(Dialect first, Dialect second) {
    return second.isBefore(first) ? second : first;
  }
}
