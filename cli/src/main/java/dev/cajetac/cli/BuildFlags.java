package dev.cajetac.cli;

import dev.cajetac.cli.input.Failure;
import dev.cajetac.cli.settings.NativeCode;
import dev.cajetac.frontend.generate.Components;
import dev.cajetac.runtime.RuntimeMode;
import dev.cajetac.sanitizer.link.NativeInputs;
import dev.cajetac.sanitizer.options.BuildOptions;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** The options of every command that makes native code. */
final class BuildFlags {
  private static final String BORROW = "cajeta-borrow";
  private static final String REGISTRY = "cajeta-registry";
  private static final String ADDRESS = "address";
  private static final String NONE = "none";

  private final OptionSpec level =
      Options.choice(
              "-O",
              "LEVEL",
              List.of("0", "2"),
              "-O0 (the default) builds quickly, and optimises only hot code; -O2 all.")
          .build();
  private final OptionSpec sanitize =
      Options.choices(
          "-fsanitize",
          "LIST",
          List.of(BORROW, REGISTRY, ADDRESS, NONE),
          "cajeta-borrow stops at the first stale access; cajeta-registry also at a drop that"
              + " leaves a borrow; address, alone, is AddressSanitizer; none lets tests run"
              + " without.");
  private final OptionSpec recover =
      Options.flag(
          "-fsanitize-recover", "Let an -O2 build go on after a report, under halt_on_error=0.");
  private final OptionSpec debug =
      Options.flag(
          "-g", "Add debug information: lines, which a sanitizer implies, and at -O0 variables.");
  private final OptionSpec entry =
      OptionSpec.builder("--entry")
          .paramLabel("METHOD")
          .type(String.class)
          .description("Start at pkg.Class.method. Default: the manifest's, or the only main.")
          .build();
  private final OptionSpec overflow =
      Options.choice(
              "--overflow-checks",
              "MODE",
              List.of("on", "off", "wrapping"),
              "on (the default) ends the program at a signed overflow; off and wrapping wrap.")
          .initialValue("on")
          .build();
  private final OptionSpec allowMissing =
      Options.flag(
          "--allow-missing", "Make an unknown, unsupported or unlinked call throw when it runs.");
  private final OptionSpec profile =
      OptionSpec.builder("--profile")
          .paramLabel("NAME")
          .type(String.class)
          .description("Inject the components of this profile. Default: prod; for tests, test.")
          .build();
  private final OptionSpec libraries =
      Options.files("-l", "Link a C library.")
          .paramLabel("NAME")
          .auxiliaryTypes(String.class)
          .build();
  private final OptionSpec libraryDirectories =
      Options.files("-L", "Look for C libraries in DIR.").paramLabel("DIR").build();
  private final OptionSpec includeDirectories =
      Options.files("-I", "Look for C headers in DIR.").paramLabel("DIR").build();

  private List<OptionSpec> all() {
    return List.of(
        level,
        sanitize,
        recover,
        debug,
        entry,
        overflow,
        allowMissing,
        profile,
        libraries,
        libraryDirectories,
        includeDirectories);
  }

  void declare(CommandSpec spec) {
    all().forEach(spec::addOption);
  }

  /** The name of one of these options that was given, if any was. */
  @Nullable String anyGiven() {
    ParseResult parsed = level.command().commandLine().getParseResult();
    for (OptionSpec option : all()) {
      if (parsed.hasMatchedOption(option)) {
        return option.longestName();
      }
    }
    return null;
  }

  BuildOptions options(@Nullable String defaultEntry) {
    RuntimeMode mode = mode();
    String named = entry.getValue();
    return new BuildOptions(
        "2".equals(level.getValue()),
        mode,
        Options.isSet(debug) || mode != RuntimeMode.PLAIN,
        "on".equals(overflow.getValue()),
        Options.isSet(allowMissing),
        named != null ? named : defaultEntry,
        Options.isSet(recover),
        showsVariables());
  }

  /** For tests, which are sanitized by default, and of which missing code stops only some. */
  BuildOptions testOptions(String harness, boolean mustRecover) {
    return new BuildOptions(
        "2".equals(level.getValue()),
        Options.list(sanitize).isEmpty() ? RuntimeMode.BORROW : mode(),
        true,
        "on".equals(overflow.getValue()),
        true,
        harness,
        mustRecover || Options.isSet(recover),
        showsVariables());
  }

  private boolean showsVariables() {
    return Options.isSet(debug) && !"2".equals(level.getValue());
  }

  @Nullable String entry() {
    return entry.getValue();
  }

  String profile() {
    return Objects.requireNonNullElse(profile.getValue(), Components.DEFAULT_PROFILE);
  }

  String testProfile() {
    return Objects.requireNonNullElse(profile.getValue(), "test");
  }

  private RuntimeMode mode() {
    List<String> chosen = Options.list(sanitize);
    boolean checksBorrows = chosen.contains(BORROW) || chosen.contains(REGISTRY);
    if (chosen.contains(NONE) && (checksBorrows || chosen.contains(ADDRESS))) {
      throw new Failure("-fsanitize=none must stand alone");
    }
    if (chosen.contains(ADDRESS)) {
      if (checksBorrows) {
        throw new Failure("-fsanitize=address needs its own allocator, so it must stand alone");
      }
      return RuntimeMode.ADDRESS;
    }
    return chosen.contains(REGISTRY)
        ? RuntimeMode.REGISTRY
        : checksBorrows ? RuntimeMode.BORROW : RuntimeMode.PLAIN;
  }

  /** The code of the flags after some other. */
  NativeInputs nativeInputs(NativeCode other) {
    NativeCode all =
        other.and(
            new NativeCode(
                List.of(),
                Options.list(libraries),
                Options.list(libraryDirectories),
                Options.list(includeDirectories)));
    return new NativeInputs(all.sources(), all.libraries(), all.libraryPath(), all.includePath());
  }
}
