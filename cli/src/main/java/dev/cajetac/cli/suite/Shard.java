package dev.cajetac.cli.suite;

import dev.cajetac.cli.input.Failure;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** One of several parts of the tests, which are dealt out in turn. Numbers start at 1. */
public record Shard(int number, int count) {
  public static final Shard ALL = new Shard(1, 1);

  private static final Pattern FORM = Pattern.compile("([1-9]\\d{0,5})/([1-9]\\d{0,5})");

  public static Shard parse(String text) {
    Matcher parts = FORM.matcher(text);
    if (parts.matches()) {
      Shard shard = new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
      if (shard.number <= shard.count) {
        return shard;
      }
    }
    throw new Failure("--shard takes K/N, with K from 1 to N, and not '" + text + "'");
  }

  public List<TestCase> of(List<TestCase> tests) {
    return IntStream.range(0, tests.size())
        .filter(at -> at % count == number - 1)
        .mapToObj(tests::get)
        .toList();
  }
}
