format: 1
classes:
  cajeta.io.net.tls.TlsException:
    declaration: class TlsException extends cajeta.io.net.NetException
    commit: "b162cb26"
    methods:
      "TlsException(#cajeta.lang.String message)":
        - moves message to this.message
  cajeta.io.net.tls.TlsStream:
    declaration: class TlsStream implements cajeta.io.net.ByteChannel
    commit: "aa382ae0"
    methods:
      "static #cajeta.io.net.tls.TlsStream client(#cajeta.io.net.TcpStream stream, int8[] host, int32 hostLen, int8[] trustPem, int32 trustLen)":
        - moves new1 to result
        - moves stream to new1.stream
      "static #cajeta.io.net.tls.TlsStream clientSystemTrust(#cajeta.io.net.TcpStream stream, int8[] host, int32 hostLen)":
        - moves new1 to result
        - moves stream to new1.stream
      "static #cajeta.io.net.tls.TlsStream server(#cajeta.io.net.TcpStream stream, int8[] cert, int32 certLen, int8[] key, int32 keyLen)":
        - moves new1 to result
        - moves stream to new1.stream
      "void offerAlpn(int8[] protos, int32 len)": []
      "void supportAlpn(int8[] protos, int32 len)": []
      "int32 negotiatedAlpn(int8[] out, int32 max)": []
      "void handshake()":
        - throws
        - reads this.stream
      "void closeNotify()":
        - throws
        - reads this.stream
      "void close()":
        - throws
        - reads this.stream
      "int32 read(int8[] out, int32 max)":
        - throws
        - reads this.stream
      "void write(int8[] data, int32 len)":
        - throws
        - reads this.stream
      "int64 readAsync(int8[] buf, int64 offset, int64 length)":
        - throws
        - reads this.stream
      "void writeAllAsync(int8[] data, int64 offset, int64 length)":
        - throws
        - reads this.stream
      "int64 readWithin(int8[] buf, int64 offset, int64 length, int32 timeoutMs)":
        - throws
        - reads this.stream
