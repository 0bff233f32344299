package dev.cajetac.cli.lsp;

import dev.cajetac.frontend.index.Mention;
import dev.cajetac.frontend.index.References;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.symbols.Symbol;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.ReferenceParams;

/** From a name to its declaration, and to its uses. */
final class Navigation {
  private Navigation() {}

  static List<Location> definition(Spot spot, DefinitionParams params) {
    Spot.Named name = spot.name();
    return name == null
        ? List.of()
        : locate(spot, name.symbols().stream().map(Symbol::declaration));
  }

  static List<Location> references(Spot spot, ReferenceParams params) {
    Spot.Named name = spot.name();
    if (name == null) {
      return List.of();
    }
    boolean withDeclarations = params.getContext().isIncludeDeclaration();
    return locate(
        spot,
        References.to(name.symbol(), name.page().project().program()).stream()
            .filter(mention -> withDeclarations || !mention.isDeclaration())
            .map(Mention::span));
  }

  private static List<Location> locate(Spot spot, Stream<Span> places) {
    return places.map(Span::shown).map(spot.workspace()::locate).filter(Objects::nonNull).toList();
  }
}
