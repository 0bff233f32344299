format: 1
classes:
  cajeta.io.net.AddressFamily:
    declaration: enum AddressFamily
    constants:
      - V4
      - V6
  cajeta.io.net.AsyncReader:
    declaration: class AsyncReader
    commit: "1e94a8da"
    fields:
      - static int32 DEFAULT_BUFFER
    methods:
      "AsyncReader(^cajeta.io.net.ByteChannel stream)":
        - lends stream to this.stream
      "AsyncReader(^cajeta.io.net.ByteChannel stream, int32 capacity)":
        - lends stream to this.stream
      "int32 buffered()": []
      "int32 stage(int8[] src, int32 len)": []
      "void markEof()": []
      "boolean atEnd()": []
      "int32 read(int8[] dst, int32 offset, int32 length)":
        - throws
        - reads this.stream
      "int32 readWithin(int8[] dst, int32 offset, int32 length, int32 timeoutMs)":
        - throws
        - reads this.stream
      "void readExact(int8[] dst, int32 offset, int32 length)":
        - throws
        - reads this.stream
      "#int8[] readUntil(int8 delimiter, int32 maxBytes)":
        - throws
        - reads this.stream
      "cajeta.lang.Optional<int8[]> next()":
        - moves new1 to result
        - moves new2 to new1.value
        - throws
        - reads this.stream
  cajeta.io.net.AsyncWriter:
    declaration: class AsyncWriter
    commit: "1e94a8da"
    methods:
      "AsyncWriter(^cajeta.io.net.ByteChannel stream)":
        - lends stream to this.stream
      "AsyncWriter(^cajeta.io.net.ByteChannel stream, int32 capacity)":
        - lends stream to this.stream
      "void writeAll(int8[] data, int32 offset, int32 length)":
        - throws
        - reads this.stream
      "void writeString(cajeta.lang.String s)":
        - throws
        - reads this.stream
      "void flush()":
        - throws
        - reads this.stream
  cajeta.io.net.ByteChannel:
    declaration: interface ByteChannel
    commit: "8c972a01"
    methods:
      "int64 readAsync(int8[] buf, int64 offset, int64 length)":
        - throws
      "void writeAllAsync(int8[] data, int64 offset, int64 length)":
        - throws
      "int64 readWithin(int8[] buf, int64 offset, int64 length, int32 timeoutMs)":
        - throws
      "void close()": []
  cajeta.io.net.ConnectionLimiter:
    declaration: class ConnectionLimiter
    commit: "14d37f43"
    fields:
      - cajeta.concurrent.AtomicInt32 permitCount
      - int32 capacity
      - int32 shedPolicy
    methods:
      "ConnectionLimiter(int32 capacity, int32 policy)": []
      "static #cajeta.io.net.ConnectionLimiter fromLimits(cajeta.io.net.ConnectionLimits limits)": []
      "boolean tryAdmit()": []
      "boolean admit()": []
      "boolean isUnbounded()": []
      "void awaitPermit()": []
      "void release()": []
      "int32 available()": []
      "int32 inUse()": []
      "void admitOrThrow()":
        - throws
  cajeta.io.net.ConnectionLimits:
    declaration: class ConnectionLimits
    commit: "14d37f43"
    fields:
      - static int32 DEFAULT_MAX_CONNECTIONS
      - static int32 DEFAULT_LISTEN_BACKLOG
      - static int32 DEFAULT_READ_BUFFER_CAP
      - static int32 DEFAULT_WRITE_BUFFER_CAP
      - int32 maxConnections
      - int32 listenBacklog
      - int32 readBufferCap
      - int32 writeBufferCap
      - int32 shedPolicy
    methods:
      "ConnectionLimits(int32 maxConnections, int32 listenBacklog, int32 readBufferCap, int32 writeBufferCap, int32 shedPolicy)": []
      "static #cajeta.io.net.ConnectionLimits defaults()": []
      "#cajeta.io.net.ConnectionLimits withMaxConnections(int32 max)": []
      "#cajeta.io.net.ConnectionLimits withListenBacklog(int32 backlog)": []
      "#cajeta.io.net.ConnectionLimits withBufferCaps(int32 readCap, int32 writeCap)": []
      "#cajeta.io.net.ConnectionLimits withShedPolicy(int32 policy)": []
      "boolean isUnbounded()": []
  cajeta.io.net.Headers:
    declaration: class Headers
    commit: "aa382ae0"
    methods:
      "Headers()": []
      "int32 count()": []
      "boolean contains(cajeta.lang.String name)": []
      "int32 countFor(cajeta.lang.String name)": []
      "#cajeta.lang.String get(cajeta.lang.String name)": []
      "#cajeta.lang.String[] getAll(cajeta.lang.String name)": []
      "void add(cajeta.lang.String name, cajeta.lang.String value)": []
      "void set(cajeta.lang.String name, cajeta.lang.String value)":
        - drops this.keys[?]
        - drops this.values[?]
      "void remove(cajeta.lang.String name)":
        - drops this.keys[?]
        - drops this.values[?]
      "cajeta.lang.String nameAt(int32 i)":
        - lends this.keys[i] to result
      "cajeta.lang.String valueAt(int32 i)":
        - lends this.values[i] to result
  cajeta.io.net.IpAddress:
    declaration: class IpAddress
    commit: "a5d236ad"
    fields:
      - cajeta.io.net.AddressFamily family
      - int8[] octets
    methods:
      "IpAddress()": []
      "cajeta.io.net.AddressFamily getFamily()": []
      "boolean isV4()": []
      "boolean isV6()": []
      "static #cajeta.io.net.IpAddress loopbackV4()": []
      "static #cajeta.io.net.IpAddress loopbackV6()": []
      "static #cajeta.io.net.IpAddress anyV4()": []
      "static #cajeta.io.net.IpAddress anyV6()": []
      "static #cajeta.io.net.IpAddress fromV4(int32 a0, int32 a1, int32 a2, int32 a3)": []
      "static #cajeta.io.net.IpAddress fromOctets(int8[] src, int32 len)": []
      "boolean equals(cajeta.io.net.IpAddress other)": []
      "#cajeta.lang.String toString()": []
      "int8[] getOctets()":
        - lends this.octets to result
      "static #cajeta.io.net.IpAddress parse(cajeta.lang.String input)":
        - throws
  cajeta.io.net.LoadShedPolicy:
    declaration: class LoadShedPolicy
    commit: "14d37f43"
    fields:
      - static int32 REFUSE
      - static int32 BLOCK
  cajeta.io.net.NetException:
    declaration: class NetException extends cajeta.error.RecoverableException
    commit: "14d37f43"
    fields:
      - int32 kind
      - static int32 KIND_OK
      - static int32 KIND_WOULD_BLOCK
      - static int32 KIND_CONNECTION_REFUSED
      - static int32 KIND_CONNECTION_RESET
      - static int32 KIND_CONNECTION_ABORTED
      - static int32 KIND_ADDRESS_IN_USE
      - static int32 KIND_ADDRESS_NOT_AVAIL
      - static int32 KIND_HOST_UNREACHABLE
      - static int32 KIND_NETWORK_UNREACHABLE
      - static int32 KIND_BROKEN_PIPE
      - static int32 KIND_TIMED_OUT
      - static int32 KIND_INTERRUPTED
      - static int32 KIND_INVALID
      - static int32 KIND_ACCESS
      - static int32 KIND_IN_PROGRESS
      - static int32 KIND_OTHER
    methods:
      "NetException(cajeta.lang.String message)":
        - moves message to this.message
      "NetException(cajeta.lang.String message, int32 kind)":
        - moves message to this.message
  cajeta.io.net.Server:
    declaration: class Server
    commit: "aa382ae0"
    fields:
      - cajeta.io.net.TcpListener listener
      - (cajeta.io.net.TcpStream) -> void handler
      - cajeta.concurrent.AtomicInt32 state
      - cajeta.concurrent.AtomicInt32 inflight
    methods:
      "Server(cajeta.io.net.TcpListener listener, (cajeta.io.net.TcpStream) -> void handler)":
        - moves listener to this.listener
        - lends handler to this.handler
      "static #cajeta.io.net.Server bind(cajeta.io.net.SocketAddress addr, (cajeta.io.net.TcpStream) -> void handler)":
        - throws
        - moves new1 to result
        - moves handler to new1.handler
      "static #cajeta.io.net.Server bindWithBacklog(cajeta.io.net.SocketAddress addr, int32 backlog, (cajeta.io.net.TcpStream) -> void handler)":
        - throws
        - moves new1 to result
        - moves handler to new1.handler
      "void serve()":
        - throws
        - reads this.listener
        - calls this.handler(temporary)
      "async int32 runAsync()":
        - throws
        - reads this.listener
        - calls this.handler(temporary)
      "void dispatch(#cajeta.io.net.TcpStream conn)":
        - calls this.handler(conn)
      "#cajeta.io.net.TcpStream acceptNext()":
        - throws
        - reads this.listener
      "#cajeta.io.net.SocketAddress localAddress()":
        - reads this.listener
      "boolean shutdown(cajeta.time.Duration deadline)":
        - reads this.listener
      "boolean drainInflight(cajeta.time.Duration deadline)": []
      "int32 currentState()": []
      "int32 inflightCount()": []
      "boolean isRunning()": []
  cajeta.io.net.ServerModel:
    declaration: class ServerModel
    commit: "14d37f43"
    fields:
      - static int32 FIBER_PER_CONNECTION_KIND
      - static int32 SHARED_POOL_KIND
      - int32 kind
      - int32 poolSize
    methods:
      "ServerModel(int32 kind, int32 poolSize)": []
      "static #cajeta.io.net.ServerModel fiberPerConnection()": []
      "static #cajeta.io.net.ServerModel sharedPool(int32 poolSize)": []
      "boolean isFiberPerConnection()": []
      "boolean isSharedPool()": []
      "int32 getPoolSize()": []
      "#cajeta.io.net.Server bindServer(cajeta.io.net.SocketAddress addr, (cajeta.io.net.TcpStream) -> void handler)":
        - throws
        - moves new1 to result
        - moves handler to new1.handler
      "#cajeta.io.net.Server bindServerWithBacklog(cajeta.io.net.SocketAddress addr, int32 backlog, (cajeta.io.net.TcpStream) -> void handler)":
        - throws
        - moves new1 to result
        - moves handler to new1.handler
  cajeta.io.net.SocketAddress:
    declaration: class SocketAddress
    commit: "d03d2425"
    fields:
      - cajeta.io.net.IpAddress ip
      - int32 port
    methods:
      "SocketAddress()": []
      "int32 getPort()": []
      "static #cajeta.io.net.SocketAddress of(#cajeta.io.net.IpAddress addr, int32 port)":
        - moves new1 to result
        - moves addr to new1.ip
      "static #cajeta.io.net.SocketAddress parse(cajeta.lang.String input)":
        - throws
      "cajeta.io.net.IpAddress getIp()":
        - lends this.ip to result
      "boolean equals(cajeta.io.net.SocketAddress other)":
        - reads this.ip
      "#cajeta.lang.String toString()":
        - reads this.ip
      "cajeta.io.net.AddressFamily getFamily()":
        - reads this.ip
  cajeta.io.net.TcpListener:
    declaration: class TcpListener
    commit: "78c8b110"
    fields:
      - int32 fd
    methods:
      "TcpListener(int32 fd)": []
      "int32 boundPort()": []
      "#cajeta.io.net.SocketAddress localAddress()": []
      "void close()": []
      "static #cajeta.io.net.TcpListener bind(cajeta.io.net.SocketAddress addr)":
        - throws
      "static #cajeta.io.net.TcpListener bindWithBacklog(cajeta.io.net.SocketAddress addr, int32 backlog)":
        - throws
      "#cajeta.io.net.TcpStream accept()":
        - throws
      "#cajeta.io.net.TcpStream acceptAsync()":
        - throws
      "int32 acceptFd()":
        - throws
  cajeta.io.net.TcpStream:
    declaration: class TcpStream implements cajeta.io.net.ByteChannel
    commit: "1a231a42"
    fields:
      - int32 fd
      - static int64 WOULD_BLOCK
    methods:
      "TcpStream(int32 fd)": []
      "int64 read(int8[] dst, int64 offset, int64 length)": []
      "int64 write(int8[] data, int64 offset, int64 length)": []
      "void close()": []
      "static #cajeta.io.net.TcpStream connect(cajeta.io.net.SocketAddress addr)":
        - throws
      "static #cajeta.io.net.TcpStream connectAsync(cajeta.io.net.SocketAddress addr)":
        - throws
      "int64 readAsync(int8[] buf, int64 offset, int64 length)":
        - throws
      "int64 writeAsync(int8[] data, int64 offset, int64 length)":
        - throws
      "void writeAll(int8[] data, int64 offset, int64 length)":
        - throws
      "void writeAllAsync(int8[] data, int64 offset, int64 length)":
        - throws
      "int64 readWithin(int8[] buf, int64 offset, int64 length, int32 timeoutMs)":
        - throws
      "void setNoDelay(boolean on)": []
      "void setKeepAlive(boolean on)": []
      "boolean getNoDelay()": []
      "boolean getKeepAlive()": []
      "boolean getLinger()": []
      "void setRecvBufferSize(int32 bytes)": []
      "void setSendBufferSize(int32 bytes)": []
      "int32 getRecvBufferSize()": []
      "int32 getSendBufferSize()": []
      "void setLinger(boolean on, int32 seconds)": []
  cajeta.io.net.TimedOutException:
    declaration: class TimedOutException extends cajeta.io.net.NetException
    commit: "14d37f43"
    methods:
      "TimedOutException(cajeta.lang.String message)":
        - moves message to this.message
