package dev.cajetac.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cajetac.cli.driver.Analysis;
import dev.cajetac.cli.driver.Baselines;
import dev.cajetac.cli.driver.Driver;
import dev.cajetac.cli.driver.Lint;
import dev.cajetac.cli.settings.Settings;
import dev.cajetac.frontend.bind.Resolver;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.MethodSymbol;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A failure of ours on one method is an error there, and costs no other method its findings. */
class InternalErrorTest {
  @ParameterizedTest
  @CsvSource({
    "BORROW, true, escaping-borrow",
    "BORROW, false, escaping-borrow",
    "OWNERSHIP, true, CAJETA_ERROR_KEEP_NEEDS_SHARP_STORE",
    "OWNERSHIP, false, CAJETA_ERROR_KEEP_NEEDS_SHARP_STORE"
  })
  void theRestIsStillLinted(Lint lint, boolean inLowering, String code, @TempDir Path directory)
      throws IOException {
    List<Path> paths =
        List.of(Sources.write(directory, "A.cajeta", Sources.faulty("A", "a", "broken", "c")));
    Driver driver = new Driver(Settings.NONE, (phase, done, total) -> {});
    Analysis sound = driver.bind(driver.loadForLint(paths).getFirst(), new ArrayList<>());
    Analysis damaged =
        new Analysis(
            sound.project(),
            sound.settings(),
            sound.units(),
            sound.contracts(),
            damage(sound.program(), inLowering));

    List<Diagnostic> found =
        driver.check(damaged, Set.of(lint), new Baselines(Baselines.Mode.IGNORE, paths));

    assertEquals(
        List.of("5 " + code, "7 internal", "13 " + code),
        found.stream().map(one -> one.span().line() + " " + one.code()).toList());
    assertEquals(Diagnostic.Severity.ERROR, found.get(1).severity());
    assertTrue(found.get(1).message().startsWith("internal error, so `broken` was not checked"));
  }

  /** The method {@code broken} cannot be lowered, or lowers to a body without blocks. */
  private static Program damage(Program program, boolean inLowering) {
    InvocationHandler handler =
        (proxy, method, arguments) -> {
          Object result = method.invoke(program, arguments);
          if (!(result instanceof Body body
              && ((MethodSymbol) arguments[0]).name().equals("broken"))) {
            return result;
          }
          if (inLowering) {
            throw new IllegalStateException("injected");
          }
          return new Body(
              body.method(),
              false,
              body.span(),
              body.locals(),
              body.parameters(),
              body.captures(),
              body.result(),
              body.resultMark(),
              List.of());
        };
    return (Program)
        Proxy.newProxyInstance(
            Program.class.getClassLoader(),
            new Class<?>[] {Program.class, Resolver.class},
            handler);
  }
}
