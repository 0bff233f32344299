format: 1
classes:
  cajeta.io.net.reactor.Reactor:
    declaration: final class Reactor
    methods:
      "Reactor()": []
      "static boolean awaitReadable(int32 fd)":
        - throws
      "static int32 awaitReadableTimed(int32 fd, int32 timeoutMs)":
        - throws
      "static boolean awaitWritable(int32 fd)":
        - throws
      "static int32 awaitWritableTimed(int32 fd, int32 timeoutMs)":
        - throws
      "static int64 deadlineAfter(int64 timeoutMs)": []
      "static boolean init()": []
      "static boolean mayGoOn(int64 deadline)":
        - throws
      "static int64 nowMillis()": []
      "static int32 pollFd(int32 fd, int32 interest, int32 timeoutMs)":
        - throws
      "static int32 pollRaw(int32 fd, int32 interest, int32 millis)": []
      "static int32 sliceBefore(int64 deadline)": []
  cajeta.io.net.reactor.ReadySet:
    declaration: final class ReadySet
    methods:
      "ReadySet()":
        - throws
        - creates new1 as cajeta.concurrent.Semaphore
        - moves new1 to this.membersLock
      "boolean add(int32 fd, int32 events)":
        - throws
        - reads this.members
        - reads this.membersLock
      "void close()": []
      "boolean remove(int32 fd)":
        - throws
        - reads this.members
        - reads this.membersLock
      "int32 size()":
        - reads this.members.members
      "int32 wait(int32[] outFds, int32[] outEvents, int32 cap, int32 timeoutMs)":
        - throws
      "int32 waitUntil(int32[] outFds, int32[] outEvents, int32 cap, int64 deadline)":
        - throws
      "~ReadySet()": []
