format: 1
classes:
  cajeta.io.file.File:
    declaration: class File
    commit: "dcef1343"
    fields:
      - int32 fd
      - int64 pos
    methods:
      "File(int32 fd)": []
      "static #int8[] readAllBytes(cajeta.lang.String path)": []
      "static void writeAllBytes(cajeta.lang.String path, int8[] data, int64 len)": []
      "static #cajeta.io.file.FileReader openRead(cajeta.lang.String path)": []
      "static #cajeta.io.file.FileWriter openWrite(cajeta.lang.String path, cajeta.io.file.OpenMode mode)": []
      "static #cajeta.io.file.File open(cajeta.lang.String path, cajeta.io.file.OpenMode mode)": []
      "static #cajeta.io.file.File openExclusive(cajeta.lang.String path)": []
      "int64 read(int8[] dst, int64 offset, int64 length)": []
      "int64 write(int8[] data, int64 offset, int64 length)": []
      "void seek(int64 absolute)": []
      "void seekFromEnd(int64 offset)": []
      "int64 size()": []
      "int64 position()": []
      "void truncate(int64 size)": []
      "void flush()": []
      "void sync()": []
      "void lock()": []
      "void unlock()": []
      "void close()": []
      "boolean tryLock()": []
  cajeta.io.file.FileReader:
    declaration: class FileReader
    commit: "14d37f43"
    fields:
      - int32 fd
      - int64 pos
    methods:
      "FileReader(int32 fd)": []
      "int32 read(int8[] buf, int32 max)": []
      "int64 position()": []
      "#cajeta.lang.String readString(int32 maxBytes)": []
      "void close()": []
  cajeta.io.file.FileWriter:
    declaration: class FileWriter
    commit: "14d37f43"
    fields:
      - int32 fd
      - int64 pos
    methods:
      "FileWriter(int32 fd)": []
      "void write(int8[] data, int32 len)": []
      "void writeString(cajeta.lang.String s)": []
      "void flush()": []
      "void close()": []
  cajeta.io.file.IoException:
    declaration: class IoException extends cajeta.error.RecoverableException
    methods:
      "IoException(#cajeta.lang.String message)":
        - moves message to this.message
  cajeta.io.file.MappedFile:
    declaration: class MappedFile
    commit: "00cd596c"
    methods:
      "MappedFile(cajeta.lang.String path)": []
      "int64 size()": []
      "int64 address()": []
      "int8 get(int64 offset)": []
      "int64 read(int64 off, int8[] dst, int64 dstOff, int64 n)": []
      "int64 copyTo(int64 off, int64 dstAddr, int64 n)": []
      "void close()": []
  cajeta.io.file.OpenMode:
    declaration: enum OpenMode
    commit: "14d37f43"
    constants:
      - READ
      - WRITE
      - APPEND
      - READ_WRITE
      - CREATE_NEW
  cajeta.io.file.Path:
    declaration: class Path
    commit: "e08ff50a"
    fields:
      - int8[] bytes
    methods:
      "Path(int8[] bytes)":
        - moves bytes to this.bytes
      "static #cajeta.io.file.Path of(cajeta.lang.String s)": []
      "#cajeta.io.file.Path resolve(cajeta.lang.String segment)":
        - reads this.bytes
      "#cajeta.io.file.Path parent()":
        - reads this.bytes
      "#cajeta.io.file.Path canonical()":
        - reads this.bytes
      "#cajeta.lang.String toString()":
        - reads this.bytes
      "#cajeta.lang.String name()":
        - reads this.bytes
      "#cajeta.lang.String stem()":
        - reads this.bytes
      "#cajeta.lang.String extension()":
        - reads this.bytes
      "#cajeta.collection.ArrayList<cajeta.io.file.Path> list()":
        - reads this.bytes
      "boolean exists()":
        - reads this.bytes
      "boolean isFile()":
        - reads this.bytes
      "boolean isDir()":
        - reads this.bytes
      "boolean isSymlink()":
        - reads this.bytes
      "boolean symlinkTo(cajeta.io.file.Path target)":
        - reads this.bytes
      "void delete()":
        - reads this.bytes
      "cajeta.io.file.Path mkdirs()":
        - lends this to result
        - reads this.bytes
