package dev.cajetac.sanitizer.reach;

import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Substitution;
import dev.cajetac.frontend.resolve.Types;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.runtime.NativeModule;
import dev.cajetac.sanitizer.options.BuildException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Instantiates each method once for each list of template arguments. */
final class Routines {
  /** Far above real templates, and soon passed by one that expands without end. */
  private static final int MAX_TYPE_DEPTH = 20;

  private static final int MAX_TYPE_PARTS = 80;

  private record Instance(MethodSymbol method, Type.Named owner, List<Type> typeArguments) {}

  private final Program program;
  private final boolean allowMissing;
  private final Set<String> unlinked;
  private final Consumer<Routine> onNew;
  private final Map<Instance, Routine> instances = new HashMap<>();
  private final List<Routine> all = new ArrayList<>();

  Routines(Program program, boolean allowMissing, Set<String> unlinked, Consumer<Routine> onNew) {
    this.program = program;
    this.allowMissing = allowMissing;
    this.unlinked = unlinked;
    this.onNew = onNew;
  }

  List<Routine> all() {
    return all;
  }

  Routine of(MethodSymbol method, Type.Named owner, List<Type> typeArguments, @Nullable Span call) {
    Instance instance = new Instance(method, owner, typeArguments);
    Routine routine = instances.get(instance);
    if (routine == null) {
      requireBounded(instance);
      routine = add(create(instance, call));
      instances.put(instance, routine);
    }
    return routine;
  }

  Routine ofLambda(Body body, Type closure, Routine maker) {
    List<Type> parameters = new ArrayList<>(List.of(closure));
    body.parameters().forEach(parameter -> parameters.add(parameter.type()));
    Routine.Code code = new Routine.Source(body);
    return add(
        new Routine(
            maker.name() + ".lambda",
            body.method(),
            code,
            parameters,
            body.result(),
            maker.firstCall()));
  }

  private Routine add(Routine routine) {
    all.add(routine);
    onNew.accept(routine);
    return routine;
  }

  private static void requireBounded(Instance instance) {
    List<Type> arguments = new ArrayList<>(instance.owner().arguments());
    arguments.addAll(instance.typeArguments());
    if (arguments.stream()
        .anyMatch(
            argument ->
                Types.depth(argument) > MAX_TYPE_DEPTH || size(argument) > MAX_TYPE_PARTS)) {
      String message =
          "the template arguments of `" + instance.method().name() + "` grow without end";
      throw new BuildException(message, instance.method().span());
    }
  }

  private static int size(Type type) {
    return 1 + Types.parts(type).stream().mapToInt(Routines::size).sum();
  }

  private Routine create(Instance instance, @Nullable Span call) {
    MethodSymbol method = instance.method();
    Routine.Code code = codeOf(instance);
    if (code instanceof Routine.Source(Body body)) {
      List<Type> parameters = body.parameters().stream().map(Local::type).toList();
      return new Routine(nameOf(instance), method, code, parameters, body.result(), call);
    }
    List<Type> parameters = new ArrayList<>();
    if (!method.isStatic()) {
      parameters.add(instance.owner());
    }
    Substitution values =
        Substitution.of(instance.owner()).with(method.typeParameters(), instance.typeArguments());
    method.formals().forEach(formal -> parameters.add(values.apply(formal.type())));
    Type result = values.apply(method.result());
    FieldQuery query =
        code instanceof Routine.Native(String symbol) ? FieldQuery.named(symbol) : null;
    if (query != null) {
      code = query.declaredAs(parameters, result);
    }
    return new Routine(nameOf(instance), method, code, parameters, result, call);
  }

  private Routine.Code codeOf(Instance instance) {
    MethodSymbol method = instance.method();
    String refusal = Limits.of(method, instance.owner());
    if (refusal != null) {
      return new Routine.Absent(refusal);
    }
    Annotation binding = method.annotation("Native");
    if (binding != null) {
      List<String> names = binding.arguments().getOrDefault("symbol", binding.values());
      String symbol = names.isEmpty() ? method.name() : names.getFirst();
      return unlinked.contains(symbol)
          ? new Routine.Absent(whyUnlinked(symbol))
          : new Routine.Native(symbol);
    }
    Body body;
    try {
      body = program.instantiate(method, instance.owner(), instance.typeArguments());
    } catch (RuntimeException bug) {
      if (!allowMissing) {
        throw bug;
      }
      // It then costs only the code that calls this method.
      return new Routine.Absent(
          "internal error in `"
              + nameOf(instance)
              + "`; build without --allow-missing for details: "
              + bug);
    }
    return body == null
        ? new Routine.Absent("`" + nameOf(instance) + "` has no body")
        : new Routine.Source(body);
  }

  private static String nameOf(Instance instance) {
    MethodSymbol method = instance.method();
    String member =
        switch (method.kind()) {
          case METHOD, CONSTRUCTOR -> method.name();
          case DESTRUCTOR -> "~" + method.owner().simpleName();
          case STATIC_INITIALIZER -> "static";
        };
    String arguments =
        instance.typeArguments().isEmpty()
            ? ""
            : instance.typeArguments().stream()
                .map(Type::toString)
                .collect(Collectors.joining(", ", "<", ">"));
    return instance.owner() + "." + member + arguments;
  }

  private static String whyUnlinked(String symbol) {
    NativeModule module = NativeModule.defining(symbol);
    return module != null && module.requirement() != null
        ? "this needs " + module.requirement() + ", which the C compiler does not find; install it"
        : "nothing defines the C function `"
            + symbol
            + "`; name its source, object or library on the command line";
  }
}
