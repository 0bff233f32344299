format: 1
classes:
  cajeta.time.Calendar:
    declaration: final class Calendar
    methods:
      "Calendar()": []
      "static int64 check(cajeta.lang.String field, int64 value, int64 least, int64 most)":
        - throws
      "static int32 compare(int64 a, int64 b)": []
      "static int64 firstDayOf(int64 month)": []
      "static int64 floorDiv(int64 a, int64 b)": []
      "static int64 floorMod(int64 a, int64 b)": []
      "static int32 lengthOf(int64 month)": []
      "static int64 mix(int64 a, int64 b)": []
      "static int64 monthAround(int64 day)": []
      "static int64 monthOf(int64 year, int64 monthOfYear)": []
      "static #cajeta.lang.String pad(int64 value, int32 width)": []
  cajeta.time.Clock:
    declaration: final class Clock
    methods:
      "Clock()": []
      "static int64 deadlineAfter(cajeta.time.Duration d)": []
      "static int64 millisTime()": []
      "static int64 nanoTime()": []
      "static cajeta.time.Instant now()": []
  cajeta.time.DateTimeException:
    declaration: class DateTimeException extends cajeta.error.RecoverableException
    methods:
      "DateTimeException(cajeta.lang.String message)": []
  cajeta.time.DateTimeFields:
    declaration: class DateTimeFields
    methods:
      "DateTimeFields(int32 year, int32 month, int32 day, int32 hour, int32 minute, int32 second, int32 nano, int32 dayOfWeek, int32 offsetSeconds, boolean hasOffset)": []
      "static #cajeta.time.DateTimeFields ofDate(cajeta.time.LocalDate d)": []
      "static #cajeta.time.DateTimeFields ofDateTime(cajeta.time.LocalDateTime t)": []
      "static #cajeta.time.DateTimeFields ofTime(cajeta.time.LocalTime t)":
        - throws
      "static #cajeta.time.DateTimeFields ofZoned(cajeta.time.ZonedDateTime z)": []
  cajeta.time.DateTimeFormatter:
    declaration: final class DateTimeFormatter
    methods:
      "DateTimeFormatter(cajeta.lang.String pattern)":
        - moves pattern to this.pattern
      "#cajeta.lang.String format(cajeta.time.DateTimeFields f)":
        - reads this.pattern
      "#cajeta.lang.String formatDate(cajeta.time.LocalDate d)":
        - reads this.pattern
      "#cajeta.lang.String formatDateTime(cajeta.time.LocalDateTime t)":
        - reads this.pattern
      "#cajeta.lang.String formatTime(cajeta.time.LocalTime t)":
        - throws
        - reads this.pattern
      "#cajeta.lang.String formatZoned(cajeta.time.ZonedDateTime z)":
        - reads this.pattern
      "cajeta.lang.String getPattern()":
        - lends this.pattern to result
      "static #cajeta.time.DateTimeFormatter ofPattern(cajeta.lang.String pattern)": []
      "static #cajeta.time.DateTimeFormatter ofStandard(cajeta.time.FormatStyle style)": []
  cajeta.time.DateTimeParseException:
    declaration: class DateTimeParseException extends cajeta.time.DateTimeException
    methods:
      "DateTimeParseException(cajeta.lang.String message, int64 errorIndex)": []
  cajeta.time.Duration:
    declaration: final class Duration implements cajeta.lang.Comparable<cajeta.time.Duration>
    methods:
      "Duration(int64 nanos)": []
      "cajeta.time.Duration abs()":
        - creates new1 as cajeta.time.Duration
        - moves new1 to result
      "int32 compareTo(cajeta.time.Duration other)": []
      "cajeta.time.Duration dividedBy(int64 divisor)":
        - creates new1 as cajeta.time.Duration
        - moves new1 to result
      "int64 hash()": []
      "boolean isNegative()": []
      "boolean isZero()": []
      "cajeta.time.Duration minus(cajeta.time.Duration other)":
        - creates new1 as cajeta.time.Duration
        - moves new1 to result
      "cajeta.time.Duration multipliedBy(int64 scalar)":
        - creates new1 as cajeta.time.Duration
        - moves new1 to result
      "int32 nanosPart()": []
      "cajeta.time.Duration negated()":
        - creates new1 as cajeta.time.Duration
        - moves new1 to result
      "static cajeta.time.Duration ofDays(int64 days)":
        - creates new1 as cajeta.time.Duration
        - moves new1 to result
      "static cajeta.time.Duration ofHours(int64 hours)":
        - creates new1 as cajeta.time.Duration
        - moves new1 to result
      "static cajeta.time.Duration ofMillis(int64 millis)":
        - creates new1 as cajeta.time.Duration
        - moves new1 to result
      "static cajeta.time.Duration ofMinutes(int64 minutes)":
        - creates new1 as cajeta.time.Duration
        - moves new1 to result
      "static cajeta.time.Duration ofNanos(int64 nanos)":
        - creates new1 as cajeta.time.Duration
        - moves new1 to result
      "static cajeta.time.Duration ofSeconds(int64 seconds)":
        - creates new1 as cajeta.time.Duration
        - moves new1 to result
      "static boolean operator<(cajeta.time.Duration a, cajeta.time.Duration b)": []
      "static boolean operator==(cajeta.time.Duration a, cajeta.time.Duration b)": []
      "cajeta.time.Duration plus(cajeta.time.Duration other)":
        - creates new1 as cajeta.time.Duration
        - moves new1 to result
      "int64 toDays()": []
      "int64 toHours()": []
      "int64 toMillis()": []
      "int64 toMinutes()": []
      "int64 toNanos()": []
      "int64 toSeconds()": []
      "static cajeta.time.Duration zero()":
        - creates new1 as cajeta.time.Duration
        - moves new1 to result
  cajeta.time.Instant:
    declaration: record Instant implements cajeta.lang.Comparable<cajeta.time.Instant>
    methods:
      "Instant(int64 epochSecond, int32 nano)": []
      "Instant(int64 epochSecond, int32 nano, int64 shift)": []
      "static cajeta.time.Duration between(cajeta.time.Instant start, cajeta.time.Instant end)":
        - creates new1 as cajeta.time.Duration
        - moves new1 to result
      "int32 compareTo(cajeta.time.Instant other)": []
      "static cajeta.time.Instant epoch()": []
      "int64 getEpochSecond()": []
      "int32 getNano()": []
      "int64 hash()": []
      "boolean isAfter(cajeta.time.Instant other)": []
      "boolean isBefore(cajeta.time.Instant other)": []
      "cajeta.time.Instant minus(cajeta.time.Duration d)": []
      "static cajeta.time.Instant ofEpochMilli(int64 epochMilli)": []
      "static cajeta.time.Instant ofEpochSecond(int64 epochSecond)": []
      "static cajeta.time.Instant ofEpochSecondAdjust(int64 epochSecond, int64 nanoAdjustment)": []
      "static boolean operator<(cajeta.time.Instant a, cajeta.time.Instant b)": []
      "static boolean operator==(cajeta.time.Instant a, cajeta.time.Instant b)": []
      "cajeta.time.Instant plus(cajeta.time.Duration d)": []
      "cajeta.time.Instant plusMillis(int64 millis)": []
      "cajeta.time.Instant plusNanos(int64 nanos)": []
      "cajeta.time.Instant plusSeconds(int64 seconds)": []
      "int64 toEpochMilli()": []
  cajeta.time.LocalDate:
    declaration: final class LocalDate implements cajeta.lang.Comparable<cajeta.time.LocalDate>
    methods:
      "LocalDate(int64 epochDay)": []
      "int32 compareTo(cajeta.time.LocalDate other)": []
      "int32 getDayOfMonth()": []
      "int32 getDayOfWeek()": []
      "int32 getMonthValue()": []
      "int32 getYear()": []
      "int64 hash()": []
      "boolean isAfter(cajeta.time.LocalDate other)": []
      "boolean isBefore(cajeta.time.LocalDate other)": []
      "boolean isLeap()": []
      "static boolean isLeapYear(int32 year)": []
      "#cajeta.lang.String iso()": []
      "static int32 lengthOfMonth(int32 year, int32 month)": []
      "static cajeta.time.LocalDate of(int32 year, int32 month, int32 day)":
        - throws
        - creates new1 as cajeta.time.LocalDate
        - moves new1 to result
      "static cajeta.time.LocalDate ofEpochDay(int64 epochDay)":
        - creates new1 as cajeta.time.LocalDate
        - moves new1 to result
      "cajeta.time.LocalDate plus(cajeta.time.Period p)":
        - creates new1 as cajeta.time.LocalDate
        - moves new1 to result
      "cajeta.time.LocalDate plusDays(int64 days)":
        - creates new1 as cajeta.time.LocalDate
        - moves new1 to result
      "cajeta.time.LocalDate plusMonths(int64 months)":
        - creates new1 as cajeta.time.LocalDate
        - moves new1 to result
      "cajeta.time.LocalDate plusWeeks(int64 weeks)":
        - creates new1 as cajeta.time.LocalDate
        - moves new1 to result
      "cajeta.time.LocalDate plusYears(int64 years)":
        - creates new1 as cajeta.time.LocalDate
        - moves new1 to result
      "int64 toEpochDay()": []
  cajeta.time.LocalDateTime:
    declaration: final class LocalDateTime implements cajeta.lang.Comparable<cajeta.time.LocalDateTime>
    methods:
      "LocalDateTime(int64 epochDay, int64 nanoOfDay)": []
      "LocalDateTime(int64 epochDay, int64 nanoOfDay, int64 amount, int64 unit)": []
      "int32 compareTo(cajeta.time.LocalDateTime other)": []
      "int32 getDayOfMonth()": []
      "int32 getDayOfWeek()": []
      "int32 getHour()": []
      "int32 getMinute()": []
      "int32 getMonthValue()": []
      "int32 getNano()": []
      "int32 getSecond()": []
      "int32 getYear()": []
      "int64 hash()": []
      "boolean isAfter(cajeta.time.LocalDateTime other)": []
      "boolean isBefore(cajeta.time.LocalDateTime other)": []
      "#cajeta.lang.String iso()": []
      "static cajeta.time.LocalDateTime of(int32 year, int32 month, int32 day, int32 hour, int32 minute)":
        - throws
        - creates new1 as cajeta.time.LocalDateTime
        - moves new1 to result
      "static cajeta.time.LocalDateTime ofDateTime(cajeta.time.LocalDate date, cajeta.time.LocalTime time)":
        - creates new1 as cajeta.time.LocalDateTime
        - moves new1 to result
      "static cajeta.time.LocalDateTime ofFull(int32 year, int32 month, int32 day, int32 hour, int32 minute, int32 second, int32 nano)":
        - throws
        - creates new1 as cajeta.time.LocalDateTime
        - moves new1 to result
      "static boolean operator==(cajeta.time.LocalDateTime a, cajeta.time.LocalDateTime b)": []
      "cajeta.time.LocalDateTime plusDays(int64 days)":
        - creates new1 as cajeta.time.LocalDateTime
        - moves new1 to result
      "cajeta.time.LocalDateTime plusHours(int64 hours)":
        - creates new1 as cajeta.time.LocalDateTime
        - moves new1 to result
      "cajeta.time.LocalDateTime plusMinutes(int64 minutes)":
        - creates new1 as cajeta.time.LocalDateTime
        - moves new1 to result
      "cajeta.time.LocalDateTime plusNanos(int64 nanos)":
        - creates new1 as cajeta.time.LocalDateTime
        - moves new1 to result
      "cajeta.time.LocalDateTime plusSeconds(int64 seconds)":
        - creates new1 as cajeta.time.LocalDateTime
        - moves new1 to result
      "int64 toEpochSecond(cajeta.time.ZoneOffset offset)": []
      "cajeta.time.Instant toInstant(cajeta.time.ZoneOffset offset)": []
      "cajeta.time.LocalDate toLocalDate()":
        - creates new1 as cajeta.time.LocalDate
        - moves new1 to result
      "cajeta.time.LocalTime toLocalTime()":
        - creates new1 as cajeta.time.LocalTime
        - moves new1 to result
  cajeta.time.LocalTime:
    declaration: final class LocalTime implements cajeta.lang.Comparable<cajeta.time.LocalTime>
    methods:
      "LocalTime(int64 nanoOfDay)": []
      "int32 compareTo(cajeta.time.LocalTime other)": []
      "int32 getHour()": []
      "int32 getMinute()": []
      "int32 getNano()": []
      "int32 getSecond()": []
      "int64 hash()": []
      "boolean isAfter(cajeta.time.LocalTime other)": []
      "boolean isBefore(cajeta.time.LocalTime other)": []
      "#cajeta.lang.String iso()": []
      "static cajeta.time.LocalTime midnight()":
        - creates new1 as cajeta.time.LocalTime
        - moves new1 to result
      "static cajeta.time.LocalTime noon()":
        - creates new1 as cajeta.time.LocalTime
        - moves new1 to result
      "static cajeta.time.LocalTime of(int32 hour, int32 minute)":
        - throws
        - creates new1 as cajeta.time.LocalTime
        - moves new1 to result
      "static cajeta.time.LocalTime ofHms(int32 hour, int32 minute, int32 second)":
        - throws
        - creates new1 as cajeta.time.LocalTime
        - moves new1 to result
      "static cajeta.time.LocalTime ofHmsn(int32 hour, int32 minute, int32 second, int32 nano)":
        - throws
        - creates new1 as cajeta.time.LocalTime
        - moves new1 to result
      "static cajeta.time.LocalTime ofNanoOfDay(int64 nanoOfDay)":
        - throws
        - creates new1 as cajeta.time.LocalTime
        - moves new1 to result
      "static cajeta.time.LocalTime ofSecondOfDay(int64 secondOfDay)":
        - throws
        - creates new1 as cajeta.time.LocalTime
        - moves new1 to result
      "cajeta.time.LocalTime plusHours(int64 hours)":
        - creates new1 as cajeta.time.LocalTime
        - moves new1 to result
      "cajeta.time.LocalTime plusMinutes(int64 minutes)":
        - creates new1 as cajeta.time.LocalTime
        - moves new1 to result
      "cajeta.time.LocalTime plusNanos(int64 nanos)":
        - creates new1 as cajeta.time.LocalTime
        - moves new1 to result
      "cajeta.time.LocalTime plusSeconds(int64 seconds)":
        - creates new1 as cajeta.time.LocalTime
        - moves new1 to result
      "int64 toNanoOfDay()": []
      "int64 toSecondOfDay()": []
  cajeta.time.Period:
    declaration: final class Period
    methods:
      "Period(int32 years, int32 months, int32 days)": []
      "int32 getDays()": []
      "int32 getMonths()": []
      "int32 getYears()": []
      "int64 hash()": []
      "boolean isNegative()": []
      "boolean isZero()": []
      "#cajeta.lang.String iso()":
        - returns non-null or null
        - lends _ to result
        - moves new1 to result when non-null
      "cajeta.time.Period minus(cajeta.time.Period other)":
        - moves new1 to result
      "cajeta.time.Period negated()":
        - moves new1 to result
      "cajeta.time.Period normalized()":
        - moves new1 to result
      "static cajeta.time.Period of(int32 years, int32 months, int32 days)":
        - moves new1 to result
      "static cajeta.time.Period ofDays(int32 days)":
        - moves new1 to result
      "static cajeta.time.Period ofMonths(int32 months)":
        - moves new1 to result
      "static cajeta.time.Period ofWeeks(int32 weeks)":
        - moves new1 to result
      "static cajeta.time.Period ofYears(int32 years)":
        - moves new1 to result
      "static boolean operator==(cajeta.time.Period a, cajeta.time.Period b)": []
      "cajeta.time.Period plus(cajeta.time.Period other)":
        - moves new1 to result
      "int64 toTotalMonths()": []
      "static cajeta.time.Period zero()":
        - moves new1 to result
  cajeta.time.ZoneFile:
    declaration: final class ZoneFile
    methods:
      "ZoneFile(#int8[] bytes)":
        - moves bytes to this.bytes
      "int32 offsetAt(int64 second)":
        - throws
        - reads this.bytes
      "static #cajeta.time.ZoneFile open(cajeta.lang.String id)":
        - throws
  cajeta.time.ZoneId:
    declaration: final class ZoneId
    methods:
      "ZoneId(cajeta.lang.String id)":
        - moves id to this.id
      "cajeta.lang.String getId()":
        - lends this.id to result
      "static #cajeta.time.ZoneId of(cajeta.lang.String id)": []
      "cajeta.time.ZoneOffset offsetAt(cajeta.time.Instant instant)":
        - throws
        - creates new1 as cajeta.time.ZoneOffset
        - moves new1 to result
        - reads this.id
      "cajeta.time.ZonedDateTime resolve(cajeta.time.Instant instant)":
        - throws
        - creates new1 as cajeta.time.ZonedDateTime
        - moves new1 to result
        - reads this.id
      "static #cajeta.time.ZoneId utc()": []
  cajeta.time.ZoneOffset:
    declaration: final class ZoneOffset implements cajeta.lang.Comparable<cajeta.time.ZoneOffset>
    methods:
      "ZoneOffset(int32 totalSeconds)": []
      "int32 compareTo(cajeta.time.ZoneOffset other)": []
      "int32 getTotalSeconds()": []
      "int64 hash()": []
      "#cajeta.lang.String iso()":
        - returns non-null or null
        - lends _ to result
        - moves new1 to result when non-null
      "static cajeta.time.ZoneOffset ofHours(int32 hours)":
        - throws
        - creates new1 as cajeta.time.ZoneOffset
        - moves new1 to result
      "static cajeta.time.ZoneOffset ofHoursMinutes(int32 hours, int32 minutes)":
        - throws
        - creates new1 as cajeta.time.ZoneOffset
        - moves new1 to result
      "static cajeta.time.ZoneOffset ofTotalSeconds(int32 totalSeconds)":
        - throws
        - creates new1 as cajeta.time.ZoneOffset
        - moves new1 to result
      "static cajeta.time.ZoneOffset utc()":
        - creates new1 as cajeta.time.ZoneOffset
        - moves new1 to result
  cajeta.time.ZoneRule:
    declaration: final class ZoneRule
    methods:
      "ZoneRule(cajeta.lang.String text)":
        - moves text to this.text
      "int32 offsetAt(int64 second)":
        - reads this.text
  cajeta.time.ZonedDateTime:
    declaration: final class ZonedDateTime implements cajeta.lang.Comparable<cajeta.time.ZonedDateTime>
    methods:
      "ZonedDateTime(int64 epochSecond, int32 nano, int32 offsetSeconds)": []
      "int32 compareTo(cajeta.time.ZonedDateTime other)": []
      "int32 getDayOfMonth()": []
      "int64 getEpochSecond()": []
      "int32 getHour()": []
      "int32 getMinute()": []
      "int32 getMonthValue()": []
      "int32 getNano()": []
      "cajeta.time.ZoneOffset getOffset()":
        - creates new1 as cajeta.time.ZoneOffset
        - moves new1 to result
      "int32 getSecond()": []
      "int32 getYear()": []
      "int64 hash()": []
      "boolean isAfter(cajeta.time.ZonedDateTime other)": []
      "boolean isBefore(cajeta.time.ZonedDateTime other)": []
      "#cajeta.lang.String iso()": []
      "static cajeta.time.ZonedDateTime ofInstant(cajeta.time.Instant instant, cajeta.time.ZoneOffset offset)":
        - creates new1 as cajeta.time.ZonedDateTime
        - moves new1 to result
      "static cajeta.time.ZonedDateTime ofLocal(cajeta.time.LocalDateTime ldt, cajeta.time.ZoneOffset offset)":
        - creates new1 as cajeta.time.ZonedDateTime
        - moves new1 to result
      "static boolean operator==(cajeta.time.ZonedDateTime a, cajeta.time.ZonedDateTime b)": []
      "cajeta.time.ZonedDateTime plus(cajeta.time.Duration d)":
        - creates new1 as cajeta.time.ZonedDateTime
        - moves new1 to result
      "cajeta.time.Instant toInstant()": []
      "cajeta.time.LocalDateTime toLocalDateTime()":
        - creates new1 as cajeta.time.LocalDateTime
        - moves new1 to result
