package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.resolve.Generator;
import java.util.List;

/** The list of generators. */
public final class Generators {
  private Generators() {}

  /** A generator may remember things about its program, so each program has its own. */
  public static List<Generator> forProgram() {
    return List.of(
        new Logged(),
        new Mocks(),
        new Accessors(),
        new Constructors(),
        new Builders(),
        new ToString(),
        new AutoHash(),
        new Encodings(),
        new NonNull(),
        new ScopeEntries(),
        new Injection(),
        // The innermost wrapper, since only that one can quote types.
        new Aspects(),
        new Unsupported(),
        new Mirrors(),
        new Protobuf(),
        new Ion(),
        new Avro(),
        new TypedJson(),
        new TypedCsv(),
        new VectorMembers(),
        new Tables());
  }
}
