package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.model.ClassSymbol;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.Code;
import dev.cajetac.frontend.resolve.Draft;
import dev.cajetac.frontend.resolve.Generator;
import dev.cajetac.frontend.resolve.Members;
import dev.cajetac.frontend.resolve.SourceField;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.resolve.TypeScope;
import dev.cajetac.frontend.resolve.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * What a {@code Table<R>} has for the fields of the record {@code R}, each of which is a column.
 */
final class Tables implements Generator {
  private static final String PACKAGE = "cajeta.nucleo.frame.";
  private static final String TABLE = PACKAGE + "Table";
  private static final String COLS = PACKAGE + "RecordCols";
  private static final String TEXT = "utf8";

  /**
   * A field of the record.
   *
   * @param physical a number's type or {@link #TEXT}; empty if no column can hold the field
   */
  private record Column(SourceField field, Type value, String physical, boolean isNullable) {
    static Column of(Members.FoundField found) {
      Type type = found.type();
      boolean isNullable = found.field().annotation("Nullable") != null;
      String physical =
          switch (type.toString()) {
            case "cajeta.time.Instant" -> "int64";
            case "cajeta.lang.Utf8" -> isNullable ? "" : TEXT;
            default ->
                Shape.of(type) == Shape.INTEGER || Shape.of(type) == Shape.FLOAT
                    ? type.toString()
                    : "";
          };
      return new Column(found.field(), type, physical, isNullable);
    }

    String name() {
      return field.name();
    }

    boolean isText() {
      return physical.equals(TEXT);
    }

    String type() {
      return isText()
          ? "StringColumn"
          : (isNullable ? "Nullable" : "") + "Column<" + physical + ">";
    }

    /** The statement that puts a column of this type into {@code frame}. */
    String addition(String column) {
      String wrap = isText() ? "ofStr" : (isNullable ? "ofNullable<" : "of<") + physical + ">";
      return "frame.add(" + Code.literal(name()) + ", #DynCol." + wrap + "(#" + column + "));";
    }

    String empty() {
      if (isText()) {
        return "StringColumn.of(heap String[0])";
      }
      return (isNullable ? "NullableColumn.nulls<" : "Column.zeros<") + physical + ">(0)";
    }
  }

  @Override
  public void declare(Draft type) {
    if (type.name().equals(TABLE) || type.name().equals(COLS)) {
      type.specialize(this);
    }
  }

  /** Only the columns that can exist; {@link #check} names the others. */
  private static List<Column> columnsOf(Type.Named record) {
    List<Column> columns = new ArrayList<>();
    for (Members.FoundField found : Members.instanceFields(record)) {
      Column column = Column.of(found);
      if (!column.physical().isEmpty()) {
        columns.add(column);
      }
    }
    return columns;
  }

  private static Code check(Type.Named record) {
    Code code = new Code(record.symbol().span());
    if (!Types.isKind(record, ClassSymbol.Kind.RECORD)) {
      return code.refuse(
          code.anchor(), "a table's schema is a record, and `" + record + "` is none");
    }
    for (Members.FoundField found : Members.instanceFields(record)) {
      if (Column.of(found).physical().isEmpty()) {
        code.refuse(
            found.field().span(),
            "a column holds numbers, Instants, or Utf8 without nulls, and cannot hold `"
                + found.field().name()
                + "`");
      }
    }
    return code;
  }

  @Override
  public @Nullable Code specialize(Type.Named instance) {
    Type argument = instance.arguments().isEmpty() ? null : instance.arguments().getFirst();
    Type schema = argument instanceof Type.Wildcard wildcard ? wildcard.bound() : argument;
    if (!(schema instanceof Type.Named record) || record.isObject()) {
      return null;
    }
    Code code = new Code(record.symbol().span());
    List<Column> columns = columnsOf(record);
    if (instance.symbol().name().equals(COLS)) {
      addExpressions(columns, code);
    } else {
      addColumns(columns, code);
    }
    return code;
  }

  private static void addExpressions(List<Column> columns, Code code) {
    for (int i = 0; i < columns.size(); i++) {
      Column column = columns.get(i);
      String kind =
          column.isText() ? "ColStr" : column.physical().startsWith("float") ? "ColF64" : "ColI64";
      code.add("public final #%s %s() {", kind, column.name());
      code.add("return %s.colRef(%s, %s); }", kind, i, Code.literal(column.name()));
    }
  }

  private static void addColumns(List<Column> columns, Code code) {
    StringJoiner formals = new StringJoiner(", ");
    for (Column column : columns) {
      formals.add("#" + column.type() + " " + column.name() + "$");
      code.add("public final %s %s() {", column.type(), GETTER + column.name());
      code.add("return this.column(%s).typed<%s>(); }", Code.literal(column.name()), column.type());
    }
    code.add("public Table(%s) { DynFrame frame = heap DynFrame();", formals);
    columns.forEach(column -> code.add(column.addition(column.name() + "$")));
    code.add("this.source = heap Query(#frame); }");
  }

  @Override
  public @Nullable Code begin(SourceMethod method, TypeScope scope, String profile) {
    if (!method.owner().name().startsWith(PACKAGE)
        || !(method.isGenerated() || method.annotation("Generated") != null)) {
      return null;
    }
    Type schema =
        method.isStatic()
            ? scope.apply(method.typeParameters().getFirst())
            : scope.self().arguments().getFirst();
    if (!(schema instanceof Type.Named record) || record.isObject()) {
      return null;
    }
    Code code = check(record);
    if (method.isGenerated() || !code.faults().isEmpty()) {
      return code;
    }
    if (method.isStatic()) {
      columnsOf(record).forEach(column -> code.add(column.addition(column.empty())));
      return code;
    }
    StringJoiner fields = new StringJoiner(", ");
    for (Column column : columnsOf(record)) {
      fields.add(column.name() + ": " + cellOf(column, code));
    }
    return code.add("return %s { %s };", record, fields);
  }

  private static String cellOf(Column column, Code code) {
    String name = Code.literal(column.name());
    String cell = "frame.named(\"rowAt\", " + name + ").typed<" + column.type() + ">().get(row)";
    if (column.isText()) {
      return code.quote(column.value()) + ".of(" + cell + ")";
    }
    return column.value() instanceof Type.Primitive
        ? cell
        : code.quote(column.value()) + ".ofEpochSecondAdjust(0L, " + cell + ")";
  }

  @Override
  public @Nullable Type companion(String name, TypeScope scope) {
    int end = name.length() - "Cols".length();
    if (end <= 0 || !(name.endsWith("Cols") || name.endsWith("Rows"))) {
      return null;
    }
    Type record = scope.find(name.substring(0, end));
    return record != null && Types.isKind(record, ClassSymbol.Kind.RECORD)
        ? scope
            .owner()
            .file()
            .table()
            .standard(PACKAGE + "Record" + name.substring(end), List.of(record))
        : null;
  }
}
