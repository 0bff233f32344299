format: 1
classes:
  cajeta.io.file.AlreadyExistsException:
    declaration: class AlreadyExistsException extends cajeta.io.file.IoException
    methods:
      "AlreadyExistsException(cajeta.lang.String message)": []
  cajeta.io.file.CrossDeviceException:
    declaration: class CrossDeviceException extends cajeta.io.file.IoException
    methods:
      "CrossDeviceException(cajeta.lang.String message)": []
  cajeta.io.file.DiskFullException:
    declaration: class DiskFullException extends cajeta.io.file.IoException
    methods:
      "DiskFullException(cajeta.lang.String message)": []
  cajeta.io.file.EndOfFileException:
    declaration: class EndOfFileException extends cajeta.io.file.IoException
    methods:
      "EndOfFileException(cajeta.lang.String message)": []
  cajeta.io.file.File:
    declaration: class File
    methods:
      "File(int32 fd)": []
      "File(int32 fd, cajeta.lang.String path)":
        - moves path to this.path
      "void close()":
        - throws
        - reads this.path
      "void flush()": []
      "void lock()":
        - throws
        - reads this.path
      "static #cajeta.io.file.File open(cajeta.lang.String path, cajeta.io.file.OpenMode mode)":
        - throws
        - creates new1 as cajeta.io.file.File
        - moves new1 to result
      "static #cajeta.io.file.File openExclusive(cajeta.lang.String path)":
        - throws
        - creates new1 as cajeta.io.file.File
        - moves new1 to result
      "static #cajeta.io.file.FileReader openRead(cajeta.lang.String path)":
        - throws
        - creates new2 as cajeta.io.file.File
        - moves new1 to result
        - moves new2 to new1.file
      "static #cajeta.io.file.FileWriter openWrite(cajeta.lang.String path, cajeta.io.file.OpenMode mode)":
        - throws
        - creates new2 as cajeta.io.file.File
        - moves new1 to result
        - moves new2 to new1.file
      "int64 position()": []
      "int64 read(int8[] dst, int64 offset, int64 length)":
        - throws
        - reads this.path
      "static #int8[] readAllBytes(cajeta.lang.String path)":
        - throws
      "void seek(int64 absolute)":
        - throws
        - reads this.path
      "void seekFromEnd(int64 offset)":
        - throws
        - reads this.path
      "int64 size()":
        - throws
        - reads this.path
      "void sync()":
        - throws
        - reads this.path
      "void truncate(int64 size)":
        - throws
        - reads this.path
      "boolean tryLock()":
        - throws
        - reads this.path
      "void unlock()":
        - throws
        - reads this.path
      "int64 write(int8[] data, int64 offset, int64 length)":
        - throws
        - reads this.path
      "static void writeAllBytes(cajeta.lang.String path, int8[] data, int64 len)":
        - throws
      "~File()": []
  cajeta.io.file.FileEvent:
    declaration: class FileEvent
    methods:
      "FileEvent(cajeta.io.file.Path path, int32 kind, int64 timestampNanos, cajeta.io.file.Path renameTarget)":
        - moves path to this.path
        - moves renameTarget to this.renameTarget
  cajeta.io.file.FileInfo:
    declaration: class FileInfo
    methods:
      "FileInfo()": []
  cajeta.io.file.FileReader:
    declaration: class FileReader
    methods:
      "FileReader(#cajeta.io.file.File file)":
        - moves file to this.file
      "FileReader(int32 fd)":
        - creates new1 as cajeta.io.file.File
        - moves new1 to this.file
      "void close()":
        - throws
        - reads this.file.path
        - reads this.pipe
      "int64 position()": []
      "int32 read(int8[] buf, int32 max)":
        - throws
        - reads this.file.path
        - reads this.pipe
      "#cajeta.lang.String readString(int32 maxBytes)":
        - throws
        - reads this.file.path
        - reads this.pipe
  cajeta.io.file.FileWriter:
    declaration: class FileWriter
    methods:
      "FileWriter(#cajeta.io.file.File file)":
        - moves file to this.file
      "FileWriter(int32 fd)":
        - creates new1 as cajeta.io.file.File
        - moves new1 to this.file
      "void close()":
        - throws
        - reads this.file.path
        - reads this.pipe
      "void flush()": []
      "void write(int8[] data, int32 len)":
        - throws
        - reads this.file.path
        - reads this.pipe
      "void writeString(cajeta.lang.String s)":
        - throws
        - reads this.file.path
        - reads this.pipe
  cajeta.io.file.IoException:
    declaration: class IoException extends cajeta.error.RecoverableException
    methods:
      "IoException(cajeta.lang.String message)": []
      "static int64 check(int64 result, cajeta.lang.String action, cajeta.lang.String path)":
        - throws
  cajeta.io.file.IsDirectoryException:
    declaration: class IsDirectoryException extends cajeta.io.file.IoException
    methods:
      "IsDirectoryException(cajeta.lang.String message)": []
  cajeta.io.file.MappedFile:
    declaration: class MappedFile
    methods:
      "MappedFile(cajeta.lang.String path)":
        - throws
      "int64 address()": []
      "void close()": []
      "int64 copyTo(int64 off, int64 dstAddr, int64 n)": []
      "int8 get(int64 offset)": []
      "int64 read(int64 off, int8[] dst, int64 dstOff, int64 n)": []
      "int64 size()": []
      "~MappedFile()": []
  cajeta.io.file.NotDirectoryException:
    declaration: class NotDirectoryException extends cajeta.io.file.IoException
    methods:
      "NotDirectoryException(cajeta.lang.String message)": []
  cajeta.io.file.NotFoundException:
    declaration: class NotFoundException extends cajeta.io.file.IoException
    methods:
      "NotFoundException(cajeta.lang.String message)": []
  cajeta.io.file.Path:
    declaration: class Path
    methods:
      "Path(int8[] bytes)":
        - moves bytes to this.bytes
      "#cajeta.io.file.Path canonical()":
        - reads this.bytes
      "void delete()":
        - throws
        - reads this.bytes
      "boolean exists()":
        - reads this.bytes
      "#cajeta.lang.String extension()":
        - reads this.bytes
      "boolean isAbsolute()":
        - reads this.bytes
      "boolean isDir()":
        - reads this.bytes
      "boolean isFile()":
        - reads this.bytes
      "boolean isRelative()":
        - reads this.bytes
      "boolean isSymlink()":
        - reads this.bytes
      "#cajeta.collection.ArrayList<cajeta.io.file.Path> list()":
        - reads this.bytes
      "#int8[] listJoined()":
        - reads this.bytes
      "cajeta.io.file.Path mkdirs()":
        - throws
        - lends this to result
        - reads this.bytes
      "#cajeta.lang.String name()":
        - reads this.bytes
      "static #cajeta.io.file.Path of(cajeta.lang.String s)": []
      "#cajeta.io.file.Path parent()":
        - reads this.bytes
      "boolean renameTo(cajeta.io.file.Path target)":
        - reads target.bytes
        - reads this.bytes
      "#cajeta.io.file.Path resolve(cajeta.lang.String segment)":
        - reads this.bytes
      "boolean setExecutable()":
        - reads this.bytes
      "#cajeta.lang.String stem()":
        - reads this.bytes
      "boolean symlinkTo(cajeta.io.file.Path target)":
        - reads target.bytes
        - reads this.bytes
      "#cajeta.lang.String toString()":
        - reads this.bytes
  cajeta.io.file.PermissionException:
    declaration: class PermissionException extends cajeta.io.file.IoException
    methods:
      "PermissionException(cajeta.lang.String message)": []
  cajeta.io.file.Watcher:
    declaration: class Watcher
    methods:
      "Watcher()": []
      "void close()": []
