package dev.cajetac.cli.lsp;

import dev.cajetac.frontend.index.Cursor;
import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.symbols.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.CompletionParams;

/** Lists the members after a dot, or else the names in sight. The editor narrows the list. */
final class Completions {
  private Completions() {}

  static List<CompletionItem> at(Spot spot, CompletionParams params) {
    Spot.Found found = spot.finished();
    List<CompletionItem> items = new ArrayList<>();
    if (found == null) {
      return items;
    }
    Cursor cursor = found.cursor();
    if (cursor.isOnArray()) {
      add("count", CompletionItemKind.Method, "int64 count()", items);
    }
    for (Symbol symbol : cursor.completions()) {
      // Generated helpers have a `$`, and are not meant to be written.
      if (!symbol.name().contains("$")) {
        add(symbol.name(), kindOf(symbol), Declarations.of(symbol), items);
      }
    }
    return items;
  }

  /** The nearest come first, and the editor is to keep that order. */
  private static void add(
      String name, CompletionItemKind kind, String detail, List<CompletionItem> items) {
    CompletionItem item = new CompletionItem(name);
    item.setKind(kind);
    item.setDetail(detail);
    item.setSortText(String.format(Locale.ROOT, "%05d", items.size()));
    items.add(item);
  }

  private static CompletionItemKind kindOf(Symbol symbol) {
    return switch (symbol) {
      case Symbol.Variable unused -> CompletionItemKind.Variable;
      case Symbol.Field unused -> CompletionItemKind.Field;
      case Symbol.Method unused -> CompletionItemKind.Method;
      case Symbol.EnumConstant unused -> CompletionItemKind.EnumMember;
      case Symbol.TemplateParameter unused -> CompletionItemKind.TypeParameter;
      case Symbol.Declared(ClassSymbol type) ->
          switch (type.kind()) {
            case CLASS, VIEW -> CompletionItemKind.Class;
            case INTERFACE, ANNOTATION -> CompletionItemKind.Interface;
            case RECORD -> CompletionItemKind.Struct;
            case ENUM -> CompletionItemKind.Enum;
          };
    };
  }
}
