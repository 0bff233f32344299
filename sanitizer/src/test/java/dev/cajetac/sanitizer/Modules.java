package dev.cajetac.sanitizer;

import dev.cajetac.frontend.ir.Program;
import dev.cajetac.sanitizer.codegen.Generator;
import dev.cajetac.sanitizer.llvm.ModuleText;
import dev.cajetac.sanitizer.options.BuildOptions;
import dev.cajetac.sanitizer.reach.WholeProgram;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What the generator hands to LLVM. */
public final class Modules {
  private Modules() {}

  static List<ModuleText> of(Program program, BuildOptions options) {
    List<ModuleText> modules = new ArrayList<>();
    Generator.generate(WholeProgram.of(program, options, Set.of()), options, modules::add);
    return modules;
  }

  public static String textOf(Program program, BuildOptions options) {
    return of(program, options).stream().map(ModuleText::text).collect(Collectors.joining());
  }
}
