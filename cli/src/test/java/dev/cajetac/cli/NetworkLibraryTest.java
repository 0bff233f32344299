package dev.cajetac.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the library's own test programs cannot see: builds without OpenSSL, and standard error. */
class NetworkLibraryTest {
  @TempDir Path directory;

  @BeforeEach
  void hideOpenSsl() throws IOException {
    Files.writeString(
        directory.resolve("cc"),
        """
        for word; do
          case $word in
            -lssl | -lcrypto) exit 1 ;;
            *.c) ! grep -q '<openssl/' "$word" || exit 1 ;;
          esac
        done
        exec cc "$@"
        """);
  }

  private Run build(String source) throws IOException {
    return Run.in(
        Map.of("CC", "sh " + directory.resolve("cc")),
        Sources.write(directory, "Main.cajeta", source),
        "-o",
        directory.resolve("program"));
  }

  @Test
  void serversNeedNoOpenSslAndOutliveAFailingHandler() throws Exception {
    Run built =
        build(
            """
            import cajeta.error.IllegalStateException;
            import cajeta.hash.Sha256;
            import cajeta.io.net.*;
            import cajeta.time.Duration;

            public final class Main {
                static #String neverCalled() { return Sha256.hashStringHex(""); }

                static void fail(TcpStream conn) { throw heap IllegalStateException("no"); }

                static void throwInteger(TcpStream conn) { throw 1; }

                static async void serve(Server server) { server.serve(); }

                static void connectTwice(ServerModel model, (TcpStream) -> void handler) {
                    Server server #= model.bindServer(SocketAddress.parse("127.0.0.1:0"), handler);
                    spawn serve(server);
                    for (int32 i = 0; i < 2; i++) {
                        System.stdout.print(TcpStream.connect(server.localAddress()).read(heap int8[1], 0L, 1L));
                    }
                    server.shutdown(Duration.ofMinutes(1L));
                }

                public static int32 main() {
                    Main.connectTwice(ServerModel.fiberPerConnection(), Main::fail);
                    Main.connectTwice(ServerModel.sharedPool(1), Main::fail);
                    Main.connectTwice(ServerModel.fiberPerConnection(), Main::throwInteger);
                    return 0;
                }
            }
            """);
    assertEquals(new Run(0, "", ""), built);
    String note =
        "cajeta: a connection's handler ended with cajeta.error.IllegalStateException: no\n";
    assertEquals(
        new Run(0, "000000", note.repeat(4)),
        new Executable(directory.resolve("program")).run("", ""));
  }

  @Test
  void oneLineNamesThePackageToInstall() throws IOException {
    Run built =
        build(
            """
            import cajeta.hash.Sha256;
            import cajeta.io.net.tls.TlsConnection;

            public final class Main {
                public static int32 main() {
                    System.stdout.println(Sha256.hashStringHex(""));
                    return TlsConnection.client().handshakeStep();
                }
            }
            """);
    assertEquals(1, built.status());
    List<String> errors = built.err().lines().filter(line -> line.startsWith("error")).toList();
    assertEquals(1, errors.size(), built.err());
    assertTrue(errors.getFirst().contains("OpenSSL 3 (Debian: libssl-dev)"), built.err());
    assertFalse(Files.exists(directory.resolve("program")));
  }
}
