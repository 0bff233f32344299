package dev.cajetac.cli.lsp;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.eclipse.lsp4j.jsonrpc.Endpoint;
import org.eclipse.lsp4j.jsonrpc.JsonRpcException;
import org.eclipse.lsp4j.jsonrpc.MessageConsumer;
import org.eclipse.lsp4j.jsonrpc.MessageIssueHandler;
import org.eclipse.lsp4j.jsonrpc.RemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.json.JsonRpcMethod;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.json.StreamMessageConsumer;
import org.eclipse.lsp4j.jsonrpc.json.StreamMessageProducer;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseMessage;
import org.eclipse.lsp4j.jsonrpc.services.ServiceEndpoints;
import org.eclipse.lsp4j.jsonrpc.validation.ReflectiveMessageValidator;
import org.eclipse.lsp4j.services.LanguageClient;

/** JSON-RPC on a pair of streams. It answers for itself what is no well-formed message. */
final class Connection {
  /** LSP4J would log a stack trace for each bad message. Held, or the setting would be lost. */
  private static final Logger LIBRARY_LOG = Logger.getLogger("org.eclipse.lsp4j");

  private final MessageJsonHandler json;
  private final MessageConsumer output;
  private final RemoteEndpoint remote;

  /** {@code served} are the methods whose parameters the local endpoint expects to be parsed. */
  Connection(Collection<JsonRpcMethod> served, Endpoint local, OutputStream out) {
    LIBRARY_LOG.setLevel(Level.OFF);
    Map<String, JsonRpcMethod> methods =
        new HashMap<>(ServiceEndpoints.getSupportedMethods(LanguageClient.class));
    served.forEach(method -> methods.put(method.getMethodName(), method));
    json = new MessageJsonHandler(methods);
    output = new StreamMessageConsumer(out, json);
    remote = new RemoteEndpoint(output, local);
    json.setMethodProvider(remote);
  }

  LanguageClient client() {
    return ServiceEndpoints.toServiceObject(remote, LanguageClient.class);
  }

  /** Returns when the stream ends. */
  void listen(InputStream in) {
    // LSP4J would call several faults in the parameters an invalid request.
    MessageIssueHandler refusal = (message, issues) -> remote.handle(message, issues.subList(0, 1));
    StreamMessageProducer input =
        new StreamMessageProducer(in, json, refusal) {
          @Override
          protected void fireError(Throwable unreadable) {
            answerNobody(
                unreadable.getCause() instanceof IOException
                    ? ResponseErrorCode.ParseError
                    : ResponseErrorCode.InvalidRequest);
          }
        };
    try {
      input.listen(new ReflectiveMessageValidator(remote));
    } catch (JsonRpcException broken) {
      // The editor is gone, which is the same as the end of the stream.
    }
  }

  private void answerNobody(ResponseErrorCode code) {
    ResponseMessage answer = new ResponseMessage();
    answer.setError(new ResponseError(code, "this is no JSON-RPC message", null));
    output.consume(answer);
  }
}
