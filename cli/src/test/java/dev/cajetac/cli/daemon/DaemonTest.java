package dev.cajetac.cli.daemon;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cajetac.cli.input.Failure;
import dev.cajetac.cli.report.Terminal;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class DaemonTest {
  @TempDir Path directory;
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();
  private final CompletableFuture<Void> abandoned = new CompletableFuture<>();
  private final CompletableFuture<Void> started = new CompletableFuture<>();
  private final CompletableFuture<Void> released = new CompletableFuture<>();

  @AfterEach
  void release() {
    released.complete(null);
  }

  private Path socket() {
    return directory.resolve("s");
  }

  private Future<Void> serve(Daemon.Commands commands, Duration idleLimit) throws IOException {
    Daemon daemon = new Daemon(socket());
    FutureTask<Void> serving =
        new FutureTask<>(
            () -> {
              try (daemon) {
                daemon.serve(commands, idleLimit, () -> abandoned.complete(null));
              }
              return null;
            });
    Thread.ofPlatform().daemon().start(serving);
    return serving;
  }

  private Future<Void> serve(Daemon.Commands commands) throws IOException {
    return serve(commands, Duration.ofHours(1));
  }

  private int hang(Terminal terminal, List<String> arguments) {
    started.complete(null);
    released.join();
    return 0;
  }

  private SocketChannel connect() throws IOException {
    return SocketChannel.open(UnixDomainSocketAddress.of(socket()));
  }

  private Wire.Request request(String... arguments) {
    return new Wire.Request(
        List.of(arguments),
        new Terminal(new PrintWriter(out), new PrintWriter(err), true, false, Map.of("CC", "é c")));
  }

  private int run(String... arguments) throws IOException {
    try (SocketChannel connection = connect()) {
      return Client.exchange(connection, request(arguments));
    }
  }

  @Test
  void carriesWordsOutputAndStatusUnchanged() throws IOException {
    String faces = "x" + "😀".repeat(50_000);
    var unused =
        serve(
            (terminal, arguments) -> {
              terminal.out().print(arguments.getFirst());
              terminal.err().print(arguments.subList(1, arguments.size()));
              terminal.err().print(terminal.environment());
              terminal.err().print(terminal.interactive() + " " + terminal.showsOutput());
              terminal.out().flush();
              terminal.err().flush();
              return 66;
            });
    assertEquals(66, run(faces, "", "a b\n"));
    assertEquals(faces, out.toString());
    assertEquals("[, a b\n]{CC=é c}true false", err.toString());
    assertEquals(66, run("again"));
    assertFalse(abandoned.isDone());
  }

  @Test
  void aBusyDaemonLeavesTheCommandToItsClient() throws IOException {
    var unused = serve(this::hang);
    try (SocketChannel first = connect()) {
      new Wire(first).send(request());
      started.join();
      assertThrows(IOException.class, this::run);
    }
  }

  @Test
  void noticesThatItsClientHasGone() throws IOException {
    var unused = serve(this::hang);
    try (SocketChannel connection = connect()) {
      new Wire(connection).send(request());
      started.join();
      assertFalse(abandoned.isDone());
    }
    abandoned.join();
  }

  @Test
  void aCommandThatHasShownOutputIsNotRunAgain() throws IOException {
    var unused =
        serve(
            (terminal, arguments) -> {
              terminal.err().print("half");
              terminal.err().flush();
              throw new IllegalStateException("the daemon dies");
            });
    assertTrue(assertThrows(Failure.class, this::run).getMessage().contains("run it again"));
    assertEquals("half", err.toString());
  }

  @Test
  void endsWhenIdle() throws Exception {
    serve(this::hang, Duration.ZERO).get();
    assertFalse(Files.exists(socket()));
  }

  @Test
  void endsWhenAnotherTakesItsSocketAndLeavesThatAlone() throws Exception {
    Future<Void> first = serve((terminal, arguments) -> 1);
    Future<Void> second = serve((terminal, arguments) -> 2);
    first.get();
    assertEquals(2, run());
    assertEquals(1, new Sockets(directory).keepOnly(0));
    second.get();
  }

  @Test
  void aFourthEndsTheOneThatWasUsedLongestAgo() throws IOException {
    for (int age = 1; age <= 3; age++) {
      Path other = Files.createFile(directory.resolve("age" + age));
      Files.setLastModifiedTime(other, FileTime.fromMillis(1000L * (10 - age)));
    }
    var unused = serve(this::hang);
    try (Stream<Path> files = Files.list(directory)) {
      assertEquals(
          List.of("age1", "age2", "s"),
          files.map(file -> file.getFileName().toString()).sorted().toList());
    }
  }

  @Test
  void usesNoDirectoryThatOthersCanEnter() throws IOException {
    Map<String, String> environment = Map.of("CAJETAC_CACHE_DIR", directory + "/new/cache");
    Path own = Objects.requireNonNull(Sockets.of(environment)).directory();
    Files.setPosixFilePermissions(own, PosixFilePermissions.fromString("rwx--x--x"));
    assertNull(Sockets.of(environment));
    Files.setPosixFilePermissions(own, PosixFilePermissions.fromString("rwx------"));
    assertNotNull(Sockets.of(environment));
    Files.createSymbolicLink(own, Files.move(own, directory.resolve("elsewhere")));
    assertNull(Sockets.of(environment));
  }

  @Test
  void onlyMuchSourceOrALibraryIsWorthADaemon() throws IOException {
    Path small = Files.writeString(directory.resolve("Small.cajeta"), "class Small {}");
    Files.writeString(directory.resolve("data.csv"), "1\n".repeat(100_000));
    assertFalse(Workload.of(List.of(directory)).isLarge());
    Path manifest = directory.resolve("cajeta.json");
    Files.writeString(manifest, "{\"settings\": {\"dependencies\": {\"some.library\": \"1.0\"}}}");
    assertTrue(Workload.of(List.of(small)).isLarge());
    Files.delete(manifest);
    Files.writeString(directory.resolve("Large.cajeta"), "// line\n".repeat(20_000));
    assertTrue(Workload.of(List.of(directory)).isLarge());
    assertFalse(Workload.of(List.of(small)).isLarge());
    assertNotEquals(Workload.of(List.of(small)).home(), Workload.of(List.of(directory)).home());
  }
}
