package dev.cajetac.lint.checks;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Callee;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.summary.Assumptions;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Notes on the libraries that the project calls and the lint cannot see: one for each library, and
 * one for all unknown parts of the standard library. Each stands at its first call in every file,
 * since a run may report on any of them. A report says it once.
 */
public final class MissingDependencies {
  public static final String LIBRARY = "missing-dependency";
  public static final String STANDARD = "unknown-standard-class";

  private static final String STANDARD_PREFIX = "cajeta.";

  private MissingDependencies() {}

  public static List<Diagnostic> notes(Collection<Body> bodies) {
    Map<String, List<Span>> libraries = new TreeMap<>();
    Set<String> unknown = new TreeSet<>();
    List<Span> standardCalls = new ArrayList<>();
    Set<String> homeless = new TreeSet<>();
    List<Span> homelessCalls = new ArrayList<>();
    for (Body body : bodies) {
      for (Instruction.Call call : body.calls()) {
        if (call.callee() instanceof Callee.Unresolved callee) {
          String missing = Assumptions.missingPackage(callee.owner());
          String standard = standardName(callee);
          if (missing != null) {
            libraries.computeIfAbsent(missing, unused -> new ArrayList<>()).add(call.span());
          } else if (standard != null) {
            unknown.add("`" + standard + "`");
            standardCalls.add(call.span());
          } else if (callee.owner() instanceof Type.Opaque type
              && Character.isUpperCase(type.name().charAt(0))) {
            // It came by a wildcard import, or from the package, so its library has no name.
            homeless.add("`" + type.name() + "`");
            homelessCalls.add(call.span());
          }
        }
      }
    }
    List<Diagnostic> notes = new ArrayList<>();
    String noted = null;
    for (Map.Entry<String, List<Span>> calls : libraries.entrySet()) {
      if (noted == null || !calls.getKey().startsWith(noted + ".")) {
        noted = calls.getKey();
      }
      addPerFile(LIBRARY, unchecked("`" + noted + "`"), calls.getValue(), notes);
    }
    String message =
        "calls into these parts of the standard library are not checked, since they are unknown: "
            + String.join(", ", unknown)
            + "; supply them with --classpath or --contracts";
    addPerFile(STANDARD, message, standardCalls, notes);
    addPerFile(LIBRARY, unchecked(String.join(", ", homeless)), homelessCalls, notes);
    return notes;
  }

  private static String unchecked(String names) {
    return "calls into " + names + " are not checked; supply it with --classpath or --contracts";
  }

  /** The standard class, or the method of one, that has no declaration. */
  private static @Nullable String standardName(Callee.Unresolved callee) {
    String name = "";
    if (callee.owner() instanceof Type.Opaque type) {
      name = type.name();
    } else if (callee.owner() instanceof Type.Named type && !type.isObject()) {
      name = type.symbol().name() + (callee.isConstructor() ? "" : "." + callee.name());
    }
    return name.startsWith(STANDARD_PREFIX) ? name : null;
  }

  private static void addPerFile(
      String code, String message, List<Span> calls, List<Diagnostic> notes) {
    Set<SourceFile> files = new HashSet<>();
    for (Diagnostic note : notes) {
      Span span = note.span();
      if (span != null && note.message().equals(message)) {
        files.add(span.file());
      }
    }
    Collections.sort(calls);
    for (Span call : calls) {
      if (files.add(call.file())) {
        notes.add(Diagnostic.note(code, call, message));
      }
    }
  }
}
