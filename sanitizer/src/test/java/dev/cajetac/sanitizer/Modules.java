package dev.cajetac.sanitizer;

import dev.cajetac.frontend.ir.Program;
import dev.cajetac.sanitizer.llvm.ModuleText;
import dev.cajetac.sanitizer.options.BuildOptions;
import java.util.List;
import java.util.stream.Collectors;

/** What the generator hands to LLVM. */
public final class Modules {
  private Modules() {}

  static List<ModuleText> of(Program program, BuildOptions options) {
    return new Build(program, options).modules();
  }

  public static String textOf(Program program, BuildOptions options) {
    return of(program, options).stream().map(ModuleText::text).collect(Collectors.joining());
  }
}
