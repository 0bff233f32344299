# An interface stands for no implementation; growth drops no element.
format: 1
classes:
  cajeta.io.net.ByteChannel:
    declaration: interface ByteChannel
    methods:
      "int64 readAsync(int8[] buf, int64 offset, int64 length)":
        - throws
      "void writeAllAsync(int8[] data, int64 offset, int64 length)":
        - throws
      "int64 readWithin(int8[] buf, int64 offset, int64 length, int32 timeoutMs)":
        - throws
  cajeta.io.net.Headers:
    declaration: class Headers extends cajeta.io.net.StringPairs
    methods:
      "void add(cajeta.lang.String name, cajeta.lang.String value)": []
      "void set(cajeta.lang.String name, cajeta.lang.String value)":
        - drops this.keys[?]
        - drops this.values[?]
      "void remove(cajeta.lang.String name)":
        - drops this.keys[?]
        - drops this.values[?]
  cajeta.io.net.Server:
    declaration: class Server
    methods:
      "void serve()":
        - throws
        - reads this.listener
        - calls this.handler(temporary)
      "int32 runAsync()":
        - throws
        - reads this.listener
        - calls this.handler(temporary)
      "void dispatch(#cajeta.io.net.TcpStream conn)":
        - calls this.handler(conn)
  cajeta.io.net.ServerBuilder:
    declaration: class ServerBuilder
    methods:
      "void serve()":
        - throws
        - reads this.address.ip.octets
        - reads this.serverModel
        - calls this.handler(temporary)
