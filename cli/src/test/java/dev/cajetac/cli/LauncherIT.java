package dev.cajetac.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Starts the launcher, from the archive and from a checkout. A script stands in for Maven. */
class LauncherIT {
  private static final String LINT =
      " --lint=borrow --diag-format=json 'the app/examples/cache/fixed.cajeta'";

  @TempDir Path home;

  @BeforeEach
  void unpackTheArchive() throws Exception {
    succeed(
        "mkdir 'the app' bin && tar -xzf \"$ARCHIVE\" -C 'the app' --strip-components=1 && ln -s"
            + " '../the app/cajetac' bin");
    fakeMaven("exit 1");
  }

  private void fakeMaven(String body) throws IOException {
    Path script =
        Files.writeString(
            home.resolve("bin/mvn"),
            "#!/bin/sh\necho [INFO] noise; echo \"$*\" >>\"$HOME/mvn-calls\"\n" + body + "\n");
    assertTrue(script.toFile().setExecutable(true));
  }

  private long mavenCalls() throws IOException {
    Path log = home.resolve("mvn-calls");
    return Files.exists(log) ? Files.readAllLines(log).size() : 0;
  }

  /** A checkout whose build copies the archive's jars. */
  private void makeCheckout() throws Exception {
    succeed(
        "mkdir -p 'my clone/cli/src/main' && cp -R \"$CHECKOUT/cajetac\" \"$CHECKOUT/scripts\" 'my"
            + " clone' && cd 'my clone' && mkdir -p docs/rules"
            + " && touch docs/type-errors.md pom.xml cli/pom.xml cli/src/main/A.java");
    fakeMaven(
        "mkdir -p \"$HOME/my clone/cli/target\" && cp -R \"$HOME/the app/lib\" \"$HOME/my"
            + " clone/cli/target\"");
  }

  private Run shell(String script) throws Exception {
    Path out = home.resolve("stdout");
    Path err = home.resolve("stderr");
    ProcessBuilder process =
        new ProcessBuilder("bash", "-c", script)
            .directory(home.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    process.environment().clear();
    process
        .environment()
        .putAll(
            Map.of(
                "HOME", home.toString(),
                "PATH", home.resolve("bin") + ":" + System.getenv("PATH"),
                "JAVA_HOME", System.getProperty("java.home"),
                "CAJETAC_NO_CLASS_CACHE", "1",
                "ARCHIVE", System.getProperty("cajetac.archive"),
                "CHECKOUT", Path.of("..").toAbsolutePath().toString()));
    return new Run(process.start().waitFor(), Files.readString(out), Files.readString(err));
  }

  private Run succeed(String script) throws Exception {
    Run run = shell(script);
    assertEquals(0, run.status(), run.err());
    return run;
  }

  private static void assertOnlyJson(Run run) {
    assertEquals("", run.out());
    assertTrue(
        run.err().lines().allMatch(line -> line.startsWith("{"))
            && run.lastLine().contains("\"ok\""),
        run.err());
  }

  private long classCaches() throws IOException {
    try (Stream<Path> files = Files.list(home.resolve(".cache/cajetac"))) {
      return files.filter(file -> file.toFile().length() > 0).count();
    }
  }

  @Test
  void lintsThroughASymlinkWithoutMavenOrLlvm() throws Exception {
    assertOnlyJson(succeed("CAJETAC_JAVA_OPTS=-Xlog:class+load:file=loaded cajetac" + LINT));
    assertEquals(0, mavenCalls());
    assertFalse(Files.readString(home.resolve("loaded")).contains("org.bytedeco"));
    assertFalse(Files.readString(home.resolve("loaded")).contains("org.eclipse.lsp4j"));
    assertEquals("", succeed("find . -name '*linux*.jar'").out());
  }

  @Test
  void opensAPathWithAccentsInThePosixLocale() throws Exception {
    String copy =
        "name=$(printf 'caf\\303\\251.cajeta'); cp 'the app/examples/cache/fixed.cajeta' \"$name\";"
            + " trap 'rm \"$name\"' EXIT; ";
    assertEquals(
        "cajetac: no findings in 1 file\n",
        succeed(copy + "LC_ALL=C cajetac --lint=borrow \"$name\"").err());
  }

  @Test
  void theClassCacheIsSilentAndFollowsTheJars() throws Exception {
    String lint = "CAJETAC_NO_CLASS_CACHE= cajetac" + LINT;
    assertOnlyJson(succeed(lint + " && " + lint));
    assertEquals(1, classCaches());
    succeed("\"$JAVA_HOME/bin/jar\" -uf 'the app'/lib/cajetac-lint-*.jar stderr");
    assertOnlyJson(succeed(lint));
    assertEquals(2, classCaches());
  }

  @Test
  void runsUnderALimitOnAddressSpace() throws Exception {
    assertOnlyJson(succeed("ulimit -v 8000000; cajetac" + LINT));
  }

  @Test
  void runsWhereNoCacheCanBeWritten() throws Exception {
    assertOnlyJson(succeed("touch .cache; CAJETAC_NO_CLASS_CACHE= cajetac" + LINT));
  }

  @Test
  void theShippedCompletionCompletesAValue() throws Exception {
    String typed = "COMP_WORDS=(cajetac --lint = b); COMP_CWORD=3; COMP_LINE='cajetac --lint=b'; ";
    Run run =
        succeed(
            "source 'the app/share/bash-completion/completions/cajetac'; "
                + typed
                + "_complete_cajetac_after_equals; echo ${COMPREPLY[*]}");
    assertEquals("borrow\n", run.out());
  }

  @Test
  void saysWhenItsJavaIsTooOld() throws Exception {
    Run run =
        shell(
            "mkdir -p old/bin; cp bin/mvn old/bin/java; echo 'JAVA_VERSION=\"17.0.1\"'"
                + " >old/release; CAJETAC_JAVA_HOME=old cajetac --version");
    assertEquals(
        new Run(
            1,
            "",
            "cajetac: CAJETAC_JAVA_HOME is old, which has no bin/java of Java 21 or newer.\n"),
        run);
  }

  @Test
  void aFailedFetchOfLlvmIsOneLine() throws Exception {
    Run run = shell("cajetac Main.cajeta -o app");
    assertEquals(1, run.status());
    assertTrue(run.err().matches("cajetac: could not fetch org.bytedeco:.*fetch.log\n"), run.err());
  }

  @Test
  void aCheckoutBuildsOnceForConcurrentRunsAndAgainAfterAChange() throws Exception {
    makeCheckout();
    String version = "'my clone/cajetac' --version";
    Run both = succeed(version + " & " + version + " && wait $!");
    assertTrue(both.out().matches("(cajetac \\S+\n){2}") && both.err().isEmpty(), both.toString());
    assertEquals(1, mavenCalls());
    succeed("echo edit >'my clone/cli/src/main/A.java'; " + version);
    assertEquals(2, mavenCalls());
    succeed("rm 'my clone/cli/src/main/A.java'; " + version + " && " + version);
    assertEquals(3, mavenCalls());
  }

  @Test
  void aFailedBuildNeverRunsTheOldJars() throws Exception {
    makeCheckout();
    succeed("'my clone/cajetac' --version");
    fakeMaven("echo '[ERROR] A.java is broken'; exit 1");
    Run run = shell("echo edit >'my clone/cli/src/main/A.java'; 'my clone/cajetac' --version");
    assertEquals(1, run.status());
    assertEquals("", run.out());
    assertTrue(
        run.err().startsWith("[ERROR] A.java is broken\ncajetac: the build failed"), run.err());
  }
}
