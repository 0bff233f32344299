package dev.cajetac.cli.lsp;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.json.JsonRpcMethod;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.jspecify.annotations.Nullable;

/** The table from a method's name to its type of parameters and its handler. */
final class Routes {
  private record Route<P, R>(Class<P> type, Function<P, R> handler) {
    R take(Object params) {
      return handler.apply(type.cast(params));
    }
  }

  private final Map<String, Route<?, CompletableFuture<?>>> requests = new HashMap<>();
  private final Map<String, Consumer<@Nullable Object>> notifications = new HashMap<>();
  private final List<JsonRpcMethod> methods = new ArrayList<>();

  <P> void request(String method, Class<P> type, Function<P, CompletableFuture<?>> handler) {
    methods.add(JsonRpcMethod.request(method, Object.class, type));
    requests.put(method, new Route<>(type, handler));
  }

  <P> void notification(String method, Class<P> type, Consumer<P> handler) {
    methods.add(JsonRpcMethod.notification(method, type));
    notifications.put(
        method,
        params -> {
          if (type.isInstance(params)) {
            handler.accept(type.cast(params));
          }
        });
  }

  List<JsonRpcMethod> methods() {
    return methods;
  }

  CompletableFuture<?> request(String method, @Nullable Object params) {
    Route<?, CompletableFuture<?>> route = requests.get(method);
    if (route == null) {
      return refusal(ResponseErrorCode.MethodNotFound, "cajetac does not serve `" + method + "`");
    }
    return params != null && route.type().isInstance(params)
        ? route.take(params)
        : refusal(ResponseErrorCode.InvalidParams, "`" + method + "` needs its parameters");
  }

  /** A notification has no answer, so one that is unknown or malformed is dropped. */
  void notify(String method, @Nullable Object params) {
    notifications.getOrDefault(method, unknown -> {}).accept(params);
  }

  static CompletableFuture<?> refusal(ResponseErrorCode code, String message) {
    return CompletableFuture.failedFuture(error(code, message));
  }

  static ResponseErrorException error(ResponseErrorCode code, String message) {
    return new ResponseErrorException(new ResponseError(code, message, null));
  }
}
