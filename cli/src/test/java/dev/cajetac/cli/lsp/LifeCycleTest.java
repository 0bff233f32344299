package dev.cajetac.cli.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.cajetac.cli.settings.Settings;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The protocol's error codes and exit statuses, on the bytes of a whole session. */
class LifeCycleTest {
  private static final String INITIALIZE = request(1, "initialize", "{'capabilities':{}}");
  private static final String SHUTDOWN = "{'jsonrpc':'2.0','id':9,'method':'shutdown'}";
  private static final String EXIT = "{'jsonrpc':'2.0','method':'exit'}";
  private static final String CURSOR =
      "{'textDocument':{'uri':'untitled:a'},'position':{'line':0,'character':0}}";

  @TempDir Path directory;
  private final Map<String, JsonObject> answers = new TreeMap<>();

  private static String request(int id, String method, String params) {
    return "{'jsonrpc':'2.0','id':%d,'method':'%s','params':%s}".formatted(id, method, params);
  }

  private static String notification(String method, String params) {
    return "{'jsonrpc':'2.0','method':'%s','params':%s}".formatted(method, params);
  }

  private static byte[] framed(String... messages) {
    StringBuilder all = new StringBuilder();
    for (String message : messages) {
      all.append("Content-Length: ").append(message.getBytes(UTF_8).length).append("\r\n\r\n");
      all.append(message.replace('\'', '"'));
    }
    return all.toString().getBytes(UTF_8);
  }

  private int session(String... messages) {
    return session(new ByteArrayInputStream(framed(messages)), new ByteArrayOutputStream());
  }

  private int session(InputStream in, ByteArrayOutputStream out) {
    int status = Server.serve(Settings.NONE, false, directory, in, out);
    for (String text : out.toString(UTF_8).split("Content-Length: \\d+\r\n\r\n", -1)) {
      JsonObject message = text.isEmpty() ? null : JsonParser.parseString(text).getAsJsonObject();
      if (message != null && message.has("id")) {
        answers.put(message.get("id").toString(), message);
      }
    }
    return status;
  }

  /** By id: the error's code, or 0 for a result. */
  private String codes() {
    Map<String, Integer> codes = new TreeMap<>();
    answers.forEach(
        (id, it) ->
            codes.put(
                id, it.has("error") ? it.getAsJsonObject("error").get("code").getAsInt() : 0));
    return codes.toString();
  }

  @Test
  void theStatusIsZeroOnlyAfterAShutdown() {
    assertEquals(0, session(INITIALIZE, SHUTDOWN, EXIT));
    assertEquals("{1=0, 9=0}", codes());
    assertEquals(0, session(INITIALIZE, SHUTDOWN));
    assertEquals(1, session(INITIALIZE, EXIT));
    assertEquals(1, session(INITIALIZE));
    assertEquals(1, session(EXIT));
  }

  @Test
  void requestsAreRefusedBeforeTheHandshakeAndAfterTheShutdown() {
    session(
        request(0, "textDocument/hover", CURSOR),
        INITIALIZE,
        request(2, "initialize", "{'capabilities':{}}"),
        request(3, "textDocument/hover", CURSOR),
        SHUTDOWN,
        request(4, "textDocument/hover", CURSOR),
        EXIT);
    assertEquals("{0=-32002, 1=0, 2=-32600, 3=0, 4=-32600, 9=0}", codes());
  }

  @Test
  void whatIsUnknownOrMalformedGetsItsOwnCode() {
    session(
        INITIALIZE,
        request(2, "textDocument/rename", CURSOR),
        request(3, "$/unknown", "{}"),
        request(4, "textDocument/hover", "{}"),
        request(5, "textDocument/hover", "null"),
        notification("unknown", "{}"),
        notification("textDocument/didOpen", "{}"),
        "{no json",
        SHUTDOWN);
    assertEquals("{1=0, 2=-32601, 3=-32601, 4=-32602, 5=-32602, 9=0, null=-32700}", codes());
  }

  /** Holds the worker in its first message, until the reader waits to write one of its own. */
  private static final class HoldingOutput extends ByteArrayOutputStream {
    final CompletableFuture<Boolean> isHeld = new CompletableFuture<>();
    final CompletableFuture<Thread> reader = new CompletableFuture<>();

    @Override
    public void flush() {
      if (Thread.currentThread().getName().equals("analysis") && isHeld.complete(true)) {
        while (reader.join().getState() != Thread.State.BLOCKED) {
          Thread.onSpinWait();
        }
      }
    }
  }

  @Test
  void aWaitingRequestCanBeCancelledAndOneAboutOlderTextIsRefused() {
    String document = "'textDocument':{'uri':'" + directory.resolve("A.cajeta").toUri() + "'";
    String open =
        notification(
            "textDocument/didOpen", "{" + document + ",'languageId':'','version':0,'text':''}}");
    String start = "{'line':0,'character':0}";
    String actions =
        "{%s},'range':{'start':%s,'end':%s},'context':{'diagnostics':[]}}"
            .formatted(document, start, start);
    HoldingOutput out = new HoldingOutput();
    byte[] later =
        framed(
            request(2, "textDocument/codeAction", actions),
            open,
            request(3, "textDocument/hover", CURSOR),
            notification("$/cancelRequest", "{'id':3}"),
            SHUTDOWN);
    @SuppressWarnings("InputStreamSlowMultibyteRead") // Headers are read byte by byte.
    InputStream whileHeld =
        new ByteArrayInputStream(later) {
          @Override
          public synchronized int read() {
            out.isHeld.join();
            out.reader.complete(Thread.currentThread());
            return super.read();
          }
        };
    session(
        new SequenceInputStream(new ByteArrayInputStream(framed(INITIALIZE, open)), whileHeld),
        out);
    assertEquals("{1=0, 2=-32801, 3=-32800, 9=0}", codes());
  }
}
