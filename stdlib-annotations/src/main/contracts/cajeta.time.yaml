format: 1
classes:
  cajeta.time.Clock:
    declaration: final class Clock
    commit: "268f9fbc"
    methods:
      "static int64 nanoTime()": []
      "static int64 millisTime()": []
      "static cajeta.time.Instant now()":
        - moves new1 to result
  cajeta.time.Duration:
    declaration: final class Duration
    commit: "1a231a42"
    methods:
      "Duration(int64 nanos)": []
      "int64 toNanos()": []
      "int64 toMillis()": []
      "int64 toSeconds()": []
      "int64 toMinutes()": []
      "int64 toHours()": []
      "int64 toDays()": []
      "int64 hash()": []
      "int32 nanosPart()": []
      "boolean isZero()": []
      "boolean isNegative()": []
      "int32 compareTo(cajeta.time.Duration other)": []
      "static boolean operator==(cajeta.time.Duration a, cajeta.time.Duration b)": []
      "static cajeta.time.Duration ofNanos(int64 amount)":
        - moves new1 to result
      "static cajeta.time.Duration ofMillis(int64 amount)":
        - moves new1 to result
      "static cajeta.time.Duration ofSeconds(int64 amount)":
        - moves new1 to result
      "static cajeta.time.Duration ofMinutes(int64 amount)":
        - moves new1 to result
      "static cajeta.time.Duration ofHours(int64 amount)":
        - moves new1 to result
      "static cajeta.time.Duration ofDays(int64 amount)":
        - moves new1 to result
      "static cajeta.time.Duration zero()":
        - moves new1 to result
      "cajeta.time.Duration plus(cajeta.time.Duration other)":
        - moves new1 to result
      "cajeta.time.Duration minus(cajeta.time.Duration other)":
        - moves new1 to result
      "cajeta.time.Duration multipliedBy(int64 factor)":
        - moves new1 to result
      "cajeta.time.Duration dividedBy(int64 factor)":
        - moves new1 to result
      "cajeta.time.Duration negated()":
        - moves new1 to result
      "cajeta.time.Duration abs()":
        - moves new1 to result
  cajeta.time.Instant:
    declaration: final class Instant
    commit: "1a231a42"
    methods:
      "Instant(int64 epochSecond, int32 nano)": []
      "int64 getEpochSecond()": []
      "int64 toEpochMilli()": []
      "int64 hash()": []
      "int32 getNano()": []
      "int32 compareTo(cajeta.time.Instant other)": []
      "boolean isBefore(cajeta.time.Instant other)": []
      "boolean isAfter(cajeta.time.Instant other)": []
      "static boolean operator==(cajeta.time.Instant a, cajeta.time.Instant b)": []
      "static cajeta.time.Instant ofEpochSecond(int64 epochSecond)":
        - moves new1 to result
      "static cajeta.time.Instant ofEpochMilli(int64 epochMilli)":
        - moves new1 to result
      "static cajeta.time.Instant ofEpochSecondAdjust(int64 epochSecond, int64 nanoAdjustment)":
        - moves new1 to result
      "static cajeta.time.Instant epoch()":
        - moves new1 to result
      "cajeta.time.Instant plusSeconds(int64 amount)":
        - moves new1 to result
      "cajeta.time.Instant plusMillis(int64 amount)":
        - moves new1 to result
      "cajeta.time.Instant plusNanos(int64 amount)":
        - moves new1 to result
      "cajeta.time.Instant plus(cajeta.time.Duration d)":
        - moves new1 to result
      "cajeta.time.Instant minus(cajeta.time.Duration d)":
        - moves new1 to result
      "static cajeta.time.Duration between(cajeta.time.Instant start, cajeta.time.Instant end)":
        - moves new1 to result
