package dev.cajetac.cli.lsp;

import dev.cajetac.frontend.index.Cursor;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.symbols.Symbol;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.lsp4j.ParameterInformation;
import org.eclipse.lsp4j.SignatureHelp;
import org.eclipse.lsp4j.SignatureHelpParams;
import org.eclipse.lsp4j.SignatureInformation;
import org.jspecify.annotations.Nullable;

/** Shows the overloads of the call whose arguments are being written. */
final class Signatures {
  private Signatures() {}

  static @Nullable SignatureHelp at(Spot spot, SignatureHelpParams params) {
    Spot.Found found = spot.finished();
    Cursor.OpenCall call = found == null ? null : found.cursor().openCall();
    if (call == null || call.overloads().isEmpty()) {
      return null;
    }
    List<SignatureInformation> overloads = call.overloads().stream().map(Signatures::of).toList();
    return new SignatureHelp(overloads, active(call), call.argument());
  }

  /** The one that the arguments fit, or else the first that has room for the current one. */
  private static int active(Cursor.OpenCall call) {
    int chosen = call.overloads().indexOf(call.chosen());
    for (int at = 0; chosen < 0 && at < call.overloads().size(); at++) {
      chosen = call.overloads().get(at).formals().size() > call.argument() ? at : -1;
    }
    return Math.max(0, chosen);
  }

  private static SignatureInformation of(MethodSymbol method) {
    Symbol symbol = new Symbol.Method(method);
    String label = Declarations.of(symbol);
    List<ParameterInformation> formals = new ArrayList<>();
    for (String formal : ((SourceMethod) method).spelledFormals()) {
      formals.add(new ParameterInformation(Declarations.brief(formal)));
    }
    return new SignatureInformation(label, Declarations.comment(symbol), formals);
  }
}
