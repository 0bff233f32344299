format: 1
classes:
  cajeta.codec.csv.Csv:
    declaration: final class Csv
    methods:
      "Csv()": []
      "static T parse<T>(cajeta.lang.String s)":
        - moves new1 to result
      "static T parse<T>(int8[] bytes, int64 length)":
        - moves new1 to result
      "static #cajeta.lang.String text(cajeta.codec.csv.CsvReader from, int32 column)":
        - throws
        - reads from.^input
        - reads from.spans
  cajeta.codec.csv.CsvIndex:
    declaration: final class CsvIndex
    methods:
      "CsvIndex()": []
      "static int32 build(int8[] b, int64 n, int32[] idx)": []
      "static int64 fieldEnd(int8[] text, int64 start, int64 limit)": []
  cajeta.codec.csv.CsvParseException:
    declaration: class CsvParseException extends cajeta.error.RecoverableException
    methods:
      "CsvParseException(#cajeta.lang.String message, int64 position)":
        - moves message to this.message
  cajeta.codec.csv.CsvReader:
    declaration: final class CsvReader
    methods:
      "CsvReader(^int8[] buf, int64 n)":
        - lends buf to this.^input
      "#int8[] field(int32 i)":
        - reads this.^input
        - reads this.spans
      "int32 fieldCount()":
        - reads this.spans
      "boolean nextRow()":
        - reads this.^input
        - reads this.spans
      "static boolean parseBool(int8[] s)": []
      "static float64 parseF64(int8[] s)": []
      "static int64 parseI64(int8[] s)": []
  cajeta.codec.csv.CsvWriter:
    declaration: final class CsvWriter
    methods:
      "CsvWriter()": []
      "void endRow()":
        - drops this.text.bytes
        - moves new1 to this.text.bytes
        - reads this.text.bytes
      "#int8[] toBytes()":
        - reads this.text.bytes
      "void writeField(int8[] value)":
        - drops this.text.bytes
        - moves new1 to this.text.bytes
        - reads this.text.bytes
        - rereads value
