format: 1
classes:
  cajeta.io.net.tls.CertificateInvalidException:
    declaration: class CertificateInvalidException extends cajeta.io.net.tls.TlsException
    methods:
      "CertificateInvalidException(cajeta.lang.String message, int32 reason)":
        - moves message to this.message
      "int32 getReason()": []
  cajeta.io.net.tls.TlsConnection:
    declaration: class TlsConnection
    methods:
      "int32 addTrust(int8[] pem, int32 len)": []
      "static #cajeta.io.net.tls.TlsConnection client()":
        - creates new1 as cajeta.io.net.tls.TlsConnection
        - moves new1 to result
      "void drop()": []
      "#cajeta.lang.String failure()": []
      "int32 feed(int8[] buf, int32 len)": []
      "int32 handshakeStep()": []
      "int32 negotiatedAlpn(int8[] out, int32 max)": []
      "int32 pending()": []
      "int32 pull(int8[] out, int32 max)": []
      "int32 read(int8[] out, int32 max)": []
      "static #cajeta.io.net.tls.TlsConnection server(int8[] certPem, int32 certLen, int8[] keyPem, int32 keyLen)":
        - creates new1 as cajeta.io.net.tls.TlsConnection
        - moves new1 to result
      "void setAlpn(int8[] protos, int32 len)": []
      "void setServerAlpn(int8[] protos, int32 len)": []
      "void setSni(int8[] host, int32 len)": []
      "void setVerifyHost(int8[] host, int32 len)": []
      "int32 shutdown()": []
      "int32 transfer(int8[] plain, int64 offset, int32 length, boolean writes)": []
      "int32 useSystemTrust()": []
      "int32 verifyResult()": []
      "static #cajeta.io.net.tls.TlsConnection verifyingClient()":
        - creates new1 as cajeta.io.net.tls.TlsConnection
        - moves new1 to result
      "int32 write(int8[] buf, int32 len)": []
      "~TlsConnection()": []
  cajeta.io.net.tls.TlsException:
    declaration: class TlsException extends cajeta.io.net.NetException
    methods:
      "TlsException(cajeta.lang.String message)":
        - moves message to this.message
  cajeta.io.net.tls.TlsListener:
    declaration: class TlsListener
    methods:
      "#cajeta.io.net.tls.TlsStream accept()":
        - throws
        - creates new1 as cajeta.io.net.tls.TlsStream
        - creates new2 as cajeta.io.net.TcpStream
        - creates new3 as cajeta.io.net.tls.TlsConnection
        - creates new4 as cajeta.concurrent.Semaphore
        - moves new1 to result
        - moves new2 to new1.stream
        - moves new3 to new1.tls
        - moves new4 to new1.sending
        - reads this.alpn
        - reads this.cert
        - reads this.key
        - reads this.listener
      "#cajeta.io.net.tls.TlsStream acceptAsync()":
        - throws
        - creates new1 as cajeta.io.net.tls.TlsStream
        - creates new2 as cajeta.io.net.TcpStream
        - creates new3 as cajeta.io.net.tls.TlsConnection
        - creates new4 as cajeta.concurrent.Semaphore
        - moves new1 to result
        - moves new2 to new1.stream
        - moves new3 to new1.tls
        - moves new4 to new1.sending
        - reads this.alpn
        - reads this.cert
        - reads this.key
        - reads this.listener
      "static #cajeta.io.net.tls.TlsListener bind(cajeta.io.net.SocketAddress addr, int8[] cert, int32 certLen, int8[] key, int32 keyLen)":
        - throws
        - creates new2 as cajeta.io.net.TcpListener
        - drops cert when threw
        - drops key when threw
        - moves cert to new1.cert
        - moves key to new1.key
        - moves new1 to result
        - moves new2 to new1.listener
        - reads addr.ip.octets
      "int32 boundPort()":
        - reads this.listener
      "void close()":
        - reads this.listener
      "void supportAlpn(int8[] protos, int32 len)":
        - clears this.alpn
        - drops this.alpn
        - moves protos to this.alpn
  cajeta.io.net.tls.TlsStream:
    declaration: class TlsStream implements cajeta.io.net.ByteChannel
    methods:
      "static #cajeta.io.net.tls.TlsStream client(#cajeta.io.net.TcpStream stream, int8[] host, int32 hostLen, int8[] trustPem, int32 trustLen)":
        - creates new1 as cajeta.io.net.tls.TlsStream
        - creates new2 as cajeta.io.net.tls.TlsConnection
        - creates new3 as cajeta.concurrent.Semaphore
        - moves new1 to result
        - moves new2 to new1.tls
        - moves new3 to new1.sending
        - moves stream to new1.stream
      "static #cajeta.io.net.tls.TlsStream clientSystemTrust(#cajeta.io.net.TcpStream stream, int8[] host, int32 hostLen)":
        - creates new1 as cajeta.io.net.tls.TlsStream
        - creates new2 as cajeta.io.net.tls.TlsConnection
        - creates new3 as cajeta.concurrent.Semaphore
        - moves new1 to result
        - moves new2 to new1.tls
        - moves new3 to new1.sending
        - moves stream to new1.stream
      "void close()":
        - throws
        - reads this.outgoing
        - reads this.sending
        - reads this.stream
        - reads this.tls
      "void closeNotify()":
        - throws
        - reads this.outgoing
        - reads this.sending
        - reads this.stream
        - reads this.tls
      "void handshake()":
        - throws
        - reads this.incoming
        - reads this.outgoing
        - reads this.sending
        - reads this.stream
        - reads this.tls
      "int32 negotiatedAlpn(int8[] out, int32 max)":
        - reads this.tls
      "void offerAlpn(int8[] protos, int32 len)":
        - reads this.tls
      "int32 read(int8[] out, int32 max)":
        - throws
        - reads this.incoming
        - reads this.outgoing
        - reads this.sending
        - reads this.stream
        - reads this.tls
      "int64 readAsync(int8[] buf, int64 offset, int64 length)":
        - throws
        - reads this.incoming
        - reads this.outgoing
        - reads this.sending
        - reads this.stream
        - reads this.tls
      "int64 readWithin(int8[] buf, int64 offset, int64 length, int32 timeoutMs)":
        - throws
        - reads this.incoming
        - reads this.outgoing
        - reads this.sending
        - reads this.stream
        - reads this.tls
      "static #cajeta.io.net.tls.TlsStream server(#cajeta.io.net.TcpStream stream, int8[] cert, int32 certLen, int8[] key, int32 keyLen)":
        - creates new1 as cajeta.io.net.tls.TlsStream
        - creates new2 as cajeta.io.net.tls.TlsConnection
        - creates new3 as cajeta.concurrent.Semaphore
        - moves new1 to result
        - moves new2 to new1.tls
        - moves new3 to new1.sending
        - moves stream to new1.stream
      "void supportAlpn(int8[] protos, int32 len)":
        - reads this.tls
      "void write(int8[] data, int32 len)":
        - throws
        - reads this.incoming
        - reads this.outgoing
        - reads this.sending
        - reads this.stream
        - reads this.tls
      "void writeAllAsync(int8[] data, int64 offset, int64 length)":
        - throws
        - reads this.incoming
        - reads this.outgoing
        - reads this.sending
        - reads this.stream
        - reads this.tls
