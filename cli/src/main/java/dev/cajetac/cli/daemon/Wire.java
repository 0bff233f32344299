package dev.cajetac.cli.daemon;

import dev.cajetac.cli.report.Terminal;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * One command on a connection: its words and its terminal go in, its output and status come back.
 */
final class Wire {
  record Request(List<String> arguments, Terminal terminal) {}

  private static final int OUT = 1;
  private static final int ERR = 2;
  private static final int STATUS = 3;

  private final DataInputStream in;
  private final DataOutputStream out;
  private boolean hasRelayed;

  Wire(SocketChannel connection) {
    in = new DataInputStream(new BufferedInputStream(Channels.newInputStream(connection)));
    out = new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(connection)));
  }

  void send(Request request) throws IOException {
    Terminal terminal = request.terminal();
    out.writeInt(request.arguments().size());
    for (String argument : request.arguments()) {
      write(argument);
    }
    out.writeInt(terminal.environment().size());
    for (Map.Entry<String, String> variable : terminal.environment().entrySet()) {
      write(variable.getKey());
      write(variable.getValue());
    }
    out.writeBoolean(terminal.interactive());
    out.writeBoolean(terminal.showsOutput());
    out.flush();
  }

  /** What is written to its terminal goes to the other side. */
  Request receive() throws IOException {
    List<String> arguments = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      arguments.add(read());
    }
    Map<String, String> environment = new HashMap<>();
    for (int left = in.readInt(); left > 0; left--) {
      environment.put(read(), read());
    }
    return new Request(
        arguments,
        new Terminal(writer(OUT), writer(ERR), in.readBoolean(), in.readBoolean(), environment));
  }

  /** Returns when the other side has hung up. */
  void awaitHangUp() {
    try {
      in.readAllBytes();
    } catch (IOException reset) {
      // That is a hang-up too.
    }
  }

  synchronized void sendStatus(int status) throws IOException {
    out.writeByte(STATUS);
    out.writeInt(status);
    out.flush();
  }

  /** Copies the command's output to a terminal, and gives its status. */
  int relay(Terminal terminal) throws IOException {
    for (int kind = in.readByte(); kind != STATUS; kind = in.readByte()) {
      PrintWriter stream = kind == OUT ? terminal.out() : terminal.err();
      stream.print(read());
      stream.flush();
      hasRelayed = true;
    }
    return in.readInt();
  }

  boolean hasRelayed() {
    return hasRelayed;
  }

  private PrintWriter writer(int kind) {
    return new PrintWriter(
        new BufferedWriter(
            new Writer() {
              @Override
              public void write(char[] text, int start, int length) throws IOException {
                sendText(kind, new String(text, start, length));
              }

              @Override
              public void flush() {}

              @Override
              public void close() {}
            }));
  }

  private synchronized void sendText(int kind, String text) throws IOException {
    out.writeByte(kind);
    write(text);
    out.flush();
  }

  // As UTF-16, since a piece of output may end between two surrogates.
  private void write(String text) throws IOException {
    out.writeInt(text.length());
    out.writeChars(text);
  }

  private String read() throws IOException {
    byte[] bytes = new byte[Character.BYTES * in.readInt()];
    in.readFully(bytes);
    return ByteBuffer.wrap(bytes).asCharBuffer().toString();
  }
}
