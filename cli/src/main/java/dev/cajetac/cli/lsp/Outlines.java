package dev.cajetac.cli.lsp;

import dev.cajetac.frontend.parser.Parser;
import dev.cajetac.frontend.project.TextReader;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.CompilationUnit;
import dev.cajetac.frontend.syntax.Member;
import dev.cajetac.frontend.syntax.Name;
import dev.cajetac.frontend.syntax.Variable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.lsp4j.WorkspaceSymbol;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** The declarations of a file, from its syntax alone. */
final class Outlines {
  /**
   * One declaration.
   *
   * @param container the package or the class around it
   */
  record Entry(Name name, SymbolKind kind, String container, Span extent, List<Entry> members) {}

  private Outlines() {}

  static List<?> of(Workspace workspace, Path path, boolean isNested) {
    Document document = workspace.documents().get(path);
    SourceFile file =
        document == null
            ? TextReader.read(path, SourceFile.Origin.PROJECT).file()
            : document.file();
    List<Entry> entries = of(Parser.parse(file));
    return isNested
        ? nested(entries)
        : flat(entries)
            .map(
                entry ->
                    listed(
                        entry, new Location(workspace.uriOf(path), Positions.of(entry.extent()))))
            .toList();
  }

  static List<Entry> of(CompilationUnit unit) {
    List<Member> members = new ArrayList<>(unit.types());
    members.addAll(unit.scriptMethods());
    return of(members, unit.packageName());
  }

  private static List<Entry> of(List<Member> members, String container) {
    List<Entry> entries = new ArrayList<>();
    for (Member member : members) {
      switch (member) {
        case Member.TypeDeclaration type -> entries.add(of(type, container));
        case Member.Method method ->
            entries.add(
                new Entry(nameOf(method), kindOf(method), container, method.span(), List.of()));
        case Member.Field field -> {
          for (Variable variable : field.variables()) {
            entries.add(
                new Entry(variable.name(), SymbolKind.Field, container, field.span(), List.of()));
          }
        }
        case Member.InitializerBlock block -> {}
      }
    }
    entries.removeIf(entry -> entry.name().text().isBlank());
    return entries;
  }

  private static Entry of(Member.TypeDeclaration type, String container) {
    String name = type.name().text();
    List<Entry> members = new ArrayList<>();
    for (Member.EnumConstant constant : type.constants()) {
      members.add(
          new Entry(constant.name(), SymbolKind.EnumMember, name, constant.span(), List.of()));
    }
    members.addAll(of(type.members(), name));
    SymbolKind kind =
        switch (type.kind()) {
          case CLASS, VIEW -> SymbolKind.Class;
          case INTERFACE, ANNOTATION -> SymbolKind.Interface;
          case RECORD -> SymbolKind.Struct;
          case ENUM -> SymbolKind.Enum;
        };
    return new Entry(type.name(), kind, container, type.span(), members);
  }

  private static Name nameOf(Member.Method method) {
    Name name = method.name();
    return method.kind() == Member.Method.Kind.DESTRUCTOR
        ? new Name("~" + name.text(), name.span())
        : name;
  }

  private static SymbolKind kindOf(Member.Method method) {
    return switch (method.kind()) {
      case METHOD, DESTRUCTOR -> SymbolKind.Method;
      case OPERATOR -> SymbolKind.Operator;
      case CONSTRUCTOR -> SymbolKind.Constructor;
    };
  }

  /** Each entry, followed by its members. */
  static Stream<Entry> flat(List<Entry> entries) {
    return entries.stream()
        .flatMap(entry -> Stream.concat(Stream.of(entry), flat(entry.members())));
  }

  static WorkspaceSymbol listed(Entry entry, Location place) {
    return new WorkspaceSymbol(
        entry.name().text(), entry.kind(), Either.forLeft(place), entry.container());
  }

  private static List<DocumentSymbol> nested(List<Entry> entries) {
    List<DocumentSymbol> symbols = new ArrayList<>();
    for (Entry entry : entries) {
      DocumentSymbol symbol =
          new DocumentSymbol(
              entry.name().text(),
              entry.kind(),
              Positions.of(entry.extent()),
              Positions.of(entry.name().span()));
      symbol.setChildren(nested(entry.members()));
      symbols.add(symbol);
    }
    return symbols;
  }
}
