format: 1
classes:
  cajeta.io.net.AddressInUseException:
    declaration: class AddressInUseException extends cajeta.io.net.NetException
    methods:
      "AddressInUseException(cajeta.lang.String message)":
        - moves message to this.message
  cajeta.io.net.AddressNotAvailableException:
    declaration: class AddressNotAvailableException extends cajeta.io.net.NetException
    methods:
      "AddressNotAvailableException(cajeta.lang.String message)":
        - moves message to this.message
  cajeta.io.net.AddressSyntax:
    declaration: final class AddressSyntax
    methods:
      "AddressSyntax()": []
      "static int32 find(cajeta.lang.String text, char wanted, int32 begin, int32 end)": []
      "static int32 findLast(cajeta.lang.String text, char wanted, int32 begin, int32 end)": []
      "static boolean isDigit(int32 c)": []
      "static boolean isLetter(int32 c)": []
      "static int32 port(cajeta.lang.String text, int32 begin, int32 end)": []
  cajeta.io.net.AsyncReader:
    declaration: class AsyncReader implements cajeta.concurrent.AsyncIterator<int8[]>
    methods:
      "AsyncReader(cajeta.io.net.ByteChannel stream)":
        - moves stream to this.stream
      "AsyncReader(cajeta.io.net.ByteChannel stream, int32 capacity)":
        - moves stream to this.stream
      "boolean atEnd()":
        - reads this.buffer
      "int32 buffered()":
        - reads this.buffer
      "void markEof()": []
      "cajeta.lang.Optional<int8[]> next()":
        - throws
        - moves new1 to result
        - reads this.buffer.data
        - reads this.stream
      "int32 read(int8[] dst, int32 offset, int32 length)":
        - throws
        - reads this.buffer.data
        - reads this.stream
      "void readExact(int8[] dst, int32 offset, int32 length)":
        - throws
        - reads this.buffer.data
        - reads this.stream
      "#int8[] readUntil(int8 delimiter, int32 maxBytes)":
        - throws
        - reads this.buffer.data
        - reads this.stream
      "int32 readWithin(int8[] dst, int32 offset, int32 length, int32 timeoutMs)":
        - throws
        - reads this.buffer.data
        - reads this.stream
      "int32 stage(int8[] src, int32 len)":
        - reads this.buffer.data
  cajeta.io.net.AsyncWriter:
    declaration: class AsyncWriter
    methods:
      "AsyncWriter(cajeta.io.net.ByteChannel stream)":
        - moves stream to this.stream
      "AsyncWriter(cajeta.io.net.ByteChannel stream, int32 capacity)":
        - moves stream to this.stream
      "void flush()":
        - throws
        - reads this.buffer.data
        - reads this.stream
      "int32 pending()":
        - reads this.buffer
      "void writeAll(int8[] data, int32 offset, int32 length)":
        - throws
        - reads this.buffer.data
        - reads this.stream
      "void writeByte(int8 b)":
        - throws
        - reads this.buffer.data
        - reads this.stream
      "void writeString(cajeta.lang.String s)":
        - throws
        - reads this.buffer.data
        - reads this.stream
  cajeta.io.net.BrokenPipeException:
    declaration: class BrokenPipeException extends cajeta.io.net.NetException
    methods:
      "BrokenPipeException(cajeta.lang.String message)":
        - moves message to this.message
  cajeta.io.net.BufferPool:
    declaration: class BufferPool
    methods:
      "BufferPool(int32 slabSize, int32 maxIdle)": []
      "#cajeta.io.net.ByteBuffer acquire()":
        - returns non-null or null
        - moves new1 to result when non-null
        - moves this.freeList[?] to result
        - reads this.freeList
      "int32 allocations()": []
      "int32 bufferSize()": []
      "int32 idle()": []
      "int32 maxIdleCount()": []
      "void release(#cajeta.io.net.ByteBuffer buf)":
        - drops buf
        - moves buf to this.freeList[?]
        - reads buf.data
        - reads this.freeList
  cajeta.io.net.ByteBuffer:
    declaration: class ByteBuffer
    methods:
      "ByteBuffer(int32 capacity)": []
      "void advanceRead(int32 n)": []
      "void advanceWrite(int32 n)":
        - reads this.data
      "int8[] array()":
        - lends this.data to result
      "int8 at(int32 i)":
        - reads this.data
      "static int32 atMost(int32 wanted, int32 limit)": []
      "int32 capacity()":
        - reads this.data
      "void clear()": []
      "void compact()":
        - reads this.data
      "int32 fillAsync(cajeta.io.net.ByteChannel ch)":
        - throws
        - reads this.data
      "int32 fillWithin(cajeta.io.net.ByteChannel ch, int32 timeoutMs)":
        - throws
        - reads this.data
      "boolean put(int8 b)":
        - reads this.data
      "int32 read(int8[] dst, int32 dstOff, int32 len)":
        - reads this.data
      "int32 readPosition()": []
      "int32 readable()": []
      "void reserve(int32 minWritable)":
        - drops this.data
        - moves new1 to this.data
        - reads this.data
      "int32 writable()":
        - reads this.data
      "int32 write(int8[] src, int32 srcOff, int32 len)":
        - reads this.data
      "int32 writePosition()": []
      "void writeToAsync(cajeta.io.net.ByteChannel ch)":
        - throws
        - reads this.data
  cajeta.io.net.ByteChannel:
    declaration: interface ByteChannel
    methods:
      "void close()":
        - throws
        - reads this.outgoing
        - reads this.sending
        - reads this.stream
        - reads this.tls
  cajeta.io.net.ConnectionAbortedException:
    declaration: class ConnectionAbortedException extends cajeta.io.net.NetException
    methods:
      "ConnectionAbortedException(cajeta.lang.String message)":
        - moves message to this.message
  cajeta.io.net.ConnectionLimiter:
    declaration: class ConnectionLimiter
    methods:
      "ConnectionLimiter(int32 capacity, int32 policy)": []
      "boolean admit()":
        - throws
        - reads this.permitCount
      "void admitOrThrow()":
        - throws
        - reads this.permitCount
      "int32 available()":
        - reads this.permitCount
      "void awaitPermit()":
        - throws
        - reads this.permitCount
      "static #cajeta.io.net.ConnectionLimiter fromLimits(cajeta.io.net.ConnectionLimits limits)": []
      "int32 inUse()":
        - reads this.permitCount
      "boolean isUnbounded()": []
      "void release()":
        - reads this.permitCount
      "boolean tryAdmit()":
        - reads this.permitCount
  cajeta.io.net.ConnectionLimits:
    declaration: class ConnectionLimits
    methods:
      "ConnectionLimits(int32 maxConnections, int32 listenBacklog, int32 readBufferCap, int32 writeBufferCap, int32 shedPolicy)": []
      "static #cajeta.io.net.ConnectionLimits defaults()": []
      "boolean isUnbounded()": []
      "#cajeta.io.net.ConnectionLimits withBufferCaps(int32 readCap, int32 writeCap)": []
      "#cajeta.io.net.ConnectionLimits withListenBacklog(int32 backlog)": []
      "#cajeta.io.net.ConnectionLimits withMaxConnections(int32 max)": []
      "#cajeta.io.net.ConnectionLimits withShedPolicy(int32 policy)": []
  cajeta.io.net.ConnectionRefusedException:
    declaration: class ConnectionRefusedException extends cajeta.io.net.NetException
    methods:
      "ConnectionRefusedException(cajeta.lang.String message)":
        - moves message to this.message
  cajeta.io.net.ConnectionResetException:
    declaration: class ConnectionResetException extends cajeta.io.net.NetException
    methods:
      "ConnectionResetException(cajeta.lang.String message)":
        - moves message to this.message
  cajeta.io.net.Headers:
    declaration: class Headers extends cajeta.io.net.StringPairs
    methods:
      "Headers()": []
      "boolean contains(cajeta.lang.String name)":
        - reads this.keys[?]
      "int32 count()": []
      "int32 countFor(cajeta.lang.String name)":
        - reads this.keys[?]
      "#cajeta.lang.String get(cajeta.lang.String name)":
        - reads this.keys[?]
        - reads this.values[?]
      "#cajeta.lang.String[] getAll(cajeta.lang.String name)":
        - reads this.keys[?]
        - reads this.values[?]
      "cajeta.lang.String nameAt(int32 i)":
        - lends this.keys[i] to result
        - reads this.keys
      "cajeta.lang.String valueAt(int32 i)":
        - lends this.values[i] to result
        - reads this.values
  cajeta.io.net.HostUnreachableException:
    declaration: class HostUnreachableException extends cajeta.io.net.NetException
    methods:
      "HostUnreachableException(cajeta.lang.String message)":
        - moves message to this.message
  cajeta.io.net.IpAddress:
    declaration: class IpAddress
    methods:
      "IpAddress()": []
      "static #cajeta.io.net.IpAddress anyV4()": []
      "static #cajeta.io.net.IpAddress anyV6()":
        - throws
      "#cajeta.io.net.IpAddress copy()":
        - throws
        - reads this.octets
      "boolean equals(cajeta.io.net.IpAddress other)":
        - reads other.octets
        - reads this.octets
      "static #cajeta.io.net.IpAddress fromOctets(int8[] src, int32 len)":
        - throws
      "static #cajeta.io.net.IpAddress fromV4(int32 a0, int32 a1, int32 a2, int32 a3)":
        - throws
      "cajeta.io.net.AddressFamily getFamily()": []
      "int8[] getOctets()":
        - lends this.octets to result
      "boolean isV4()": []
      "boolean isV6()": []
      "static #cajeta.io.net.IpAddress loopbackV4()":
        - throws
      "static #cajeta.io.net.IpAddress loopbackV6()":
        - throws
      "int32 octetCount()": []
      "static #cajeta.io.net.IpAddress parse(cajeta.lang.String input)":
        - throws
      "static void requireText(cajeta.lang.String input)":
        - throws
      "#cajeta.lang.String toString()":
        - reads this.octets
  cajeta.io.net.IpAddressText:
    declaration: final class IpAddressText
    methods:
      "IpAddressText()": []
      "static #cajeta.io.net.MalformedAddressException fault(cajeta.lang.String text, int32 at, cajeta.lang.String expected)":
        - creates new1 as cajeta.io.net.MalformedAddressException
        - moves new1 to result
      "static #cajeta.lang.String groups(int8[] octets)": []
      "static #cajeta.io.net.IpAddress parse(cajeta.lang.String text, int32 begin, int32 end)":
        - throws
      "static #cajeta.lang.String quad(int8[] octets)": []
  cajeta.io.net.LoadShedPolicy:
    declaration: class LoadShedPolicy
    methods:
      "LoadShedPolicy()": []
  cajeta.io.net.MalformedAddressException:
    declaration: class MalformedAddressException extends cajeta.io.net.NetException
    methods:
      "MalformedAddressException(cajeta.lang.String message, int64 position)":
        - moves message to this.message
  cajeta.io.net.NativeSocket:
    declaration: class NativeSocket
    methods:
      "NativeSocket(int32 fd)": []
      "boolean awaitRetry(int64 result, int32 interest, int64 deadline)":
        - throws
      "void bindTo(cajeta.io.net.SocketAddress local)":
        - throws
        - reads local.ip.octets
      "void close()": []
      "static void closeRaw(int32 fd)": []
      "void connectTo(cajeta.io.net.SocketAddress peer)":
        - throws
        - reads peer.ip.octets
      "int32 getRecvBufferSize()": []
      "int32 getSendBufferSize()": []
      "int32 getTtl()": []
      "#cajeta.io.net.SocketAddress localAddress()": []
      "static int32 open(cajeta.io.net.SocketAddress address, boolean isStream)":
        - throws
        - reads address.ip.octets
      "int64 option(cajeta.io.net.NativeOption option)": []
      "int64 plainDeadline()": []
      "int64 receive(int8[] target, int64 offset, int64 length, int8[] sender, int64 deadline)":
        - throws
      "int32 setFlag(cajeta.io.net.NativeOption option, boolean on)": []
      "int32 setOption(cajeta.io.net.NativeOption option, int32 value)": []
      "void setRecvBufferSize(int32 bytes)": []
      "void setSendBufferSize(int32 bytes)": []
      "void setTtl(int32 ttl)": []
      "static int32 shutdownRaw(int32 fd, int32 how)": []
      "int64 transmit(int8[] source, int64 offset, int64 length, int8[] peer, int64 deadline)":
        - throws
      "~NativeSocket()": []
  cajeta.io.net.NetErrors:
    declaration: class NetErrors
    methods:
      "NetErrors()": []
      "static int64 check(int64 result, cajeta.lang.String action)":
        - throws
      "static int64 check(int64 result, cajeta.lang.String action, cajeta.io.net.SocketAddress address)":
        - throws
        - reads address.ip.octets
      "static #cajeta.io.net.NetException fromErrno(int32 netErrno, cajeta.lang.String detail)":
        - creates new1 as cajeta.io.net.WouldBlockException
        - creates new10 as cajeta.io.net.TimedOutException
        - creates new11 as cajeta.io.net.NetException
        - creates new2 as cajeta.io.net.ConnectionRefusedException
        - creates new3 as cajeta.io.net.ConnectionResetException
        - creates new4 as cajeta.io.net.ConnectionAbortedException
        - creates new5 as cajeta.io.net.AddressInUseException
        - creates new6 as cajeta.io.net.AddressNotAvailableException
        - creates new7 as cajeta.io.net.HostUnreachableException
        - creates new8 as cajeta.io.net.NetworkUnreachableException
        - creates new9 as cajeta.io.net.BrokenPipeException
        - moves new1 to result
        - moves new10 to result
        - moves new11 to result
        - moves new2 to result
        - moves new3 to result
        - moves new4 to result
        - moves new5 to result
        - moves new6 to result
        - moves new7 to result
        - moves new8 to result
        - moves new9 to result
      "static boolean is(int64 result, int32 kind)": []
  cajeta.io.net.NetException:
    declaration: class NetException extends cajeta.error.RecoverableException
    methods:
      "NetException(cajeta.lang.String message)":
        - moves message to this.message
      "NetException(cajeta.lang.String message, int32 kind)":
        - moves message to this.message
  cajeta.io.net.NetworkUnreachableException:
    declaration: class NetworkUnreachableException extends cajeta.io.net.NetException
    methods:
      "NetworkUnreachableException(cajeta.lang.String message)":
        - moves message to this.message
  cajeta.io.net.RecvResult:
    declaration: class RecvResult
    methods:
      "RecvResult()": []
      "int32 getCount()": []
      "cajeta.io.net.SocketAddress getFrom()":
        - lends this.from to result
      "static #cajeta.io.net.RecvResult of(int32 count, #cajeta.io.net.SocketAddress from)":
        - moves from to new1.from
        - moves new1 to result
  cajeta.io.net.RingBuffer:
    declaration: class RingBuffer
    methods:
      "RingBuffer(int32 capacity, int32 low, int32 high)": []
      "int32 capacity()":
        - reads this.data
      "void clear()":
        - reads this.data
      "int32 free()":
        - reads this.data
      "int32 highWatermarkLevel()": []
      "boolean isEmpty()": []
      "boolean isFull()":
        - reads this.data
      "boolean isOverHighWatermark()": []
      "boolean isUnderLowWatermark()": []
      "int32 lowWatermarkLevel()": []
      "int8 peek(int32 offset)":
        - reads this.data
      "int32 read(int8[] dst, int32 dstOff, int32 len)":
        - reads this.data
      "int32 size()": []
      "int32 skip(int32 n)":
        - reads this.data
      "int32 write(int8[] src, int32 srcOff, int32 len)":
        - reads this.data
  cajeta.io.net.Server:
    declaration: class Server
    methods:
      "Server(cajeta.io.net.TcpListener listener, (cajeta.io.net.TcpStream) -> void handler)":
        - moves handler to this.handler
        - moves listener to this.listener
      "void acceptAll()":
        - throws
        - calls this.handler(temporary)
        - creates new1 as cajeta.io.net.TcpStream
        - drops this.queue.items[?] when returned or threw
        - moves new1 to this.queue.items[?] when returned or threw
        - reads this.handler
        - reads this.inflight
        - reads this.listener
        - reads this.queue
        - reads this.queued
        - reads this.state
      "#cajeta.io.net.TcpStream acceptNext()":
        - throws
        - creates new1 as cajeta.io.net.TcpStream
        - moves new1 to result
        - reads this.listener
        - reads this.state
      "static #cajeta.io.net.Server bind(cajeta.io.net.SocketAddress addr, (cajeta.io.net.TcpStream) -> void handler)":
        - throws
        - creates new2 as cajeta.io.net.TcpListener
        - drops handler when threw
        - moves handler to new1.handler
        - moves new1 to result
        - moves new2 to new1.listener
        - reads addr.ip.octets
      "static #cajeta.io.net.Server bindWithBacklog(cajeta.io.net.SocketAddress addr, int32 backlog, (cajeta.io.net.TcpStream) -> void handler)":
        - throws
        - creates new2 as cajeta.io.net.TcpListener
        - drops handler when threw
        - moves handler to new1.handler
        - moves new1 to result
        - moves new2 to new1.listener
        - reads addr.ip.octets
      "static #cajeta.io.net.ServerBuilder builder()": []
      "int32 currentState()":
        - reads this.state
      "boolean drainInflight(cajeta.time.Duration deadline)":
        - throws
        - reads this.inflight
      "static void handle((cajeta.io.net.TcpStream) -> void handler, cajeta.concurrent.AtomicInt32 inflight, #cajeta.io.net.TcpStream conn)":
        - throws
        - calls handler(conn)
      "static void handleAlone((cajeta.io.net.TcpStream) -> void handler, cajeta.concurrent.AtomicInt32 inflight, #cajeta.io.net.TcpStream conn)":
        - calls handler(conn)
      "int32 inflightCount()":
        - reads this.inflight
      "boolean isRunning()":
        - reads this.state
      "#cajeta.io.net.SocketAddress localAddress()":
        - reads this.listener
      "static int32 serveConnection((cajeta.io.net.TcpStream) -> void handler, cajeta.concurrent.AtomicInt32 inflight, #cajeta.io.net.TcpStream conn)":
        - calls handler(conn)
      "boolean shutdown(cajeta.time.Duration deadline)":
        - throws
        - reads this.inflight
        - reads this.listener
        - reads this.state
  cajeta.io.net.ServerBuilder:
    declaration: class ServerBuilder
    methods:
      "ServerBuilder()": []
      "cajeta.io.net.ServerBuilder backlog(int32 backlog)":
        - lends this to result
      "cajeta.io.net.ServerBuilder bind(cajeta.lang.String addr)":
        - throws
        - clears this.address
        - drops this.address
        - lends this to result
        - moves new1 to this.address
      "cajeta.io.net.ServerBuilder bindAddress(cajeta.io.net.SocketAddress addr)":
        - clears this.address
        - drops this.address
        - lends this to result
        - moves addr to this.address
      "#cajeta.io.net.Server build()":
        - throws
        - clears this.handler
        - creates new1 as cajeta.io.net.SharedPoolServer
        - creates new3 as cajeta.io.net.TcpListener
        - creates new4 as cajeta.concurrent.Channel
        - creates new5 as cajeta.io.net.TcpListener
        - drops this.handler when threw
        - lends this.handler to this.handler when returned or threw
        - moves new1 to result
        - moves new2 to result
        - moves new3 to new1.listener
        - moves new4 to new1.queue
        - moves new5 to new2.listener
        - moves this.handler to new1.handler
        - moves this.handler to new2.handler
        - reads this.address.ip.octets
        - reads this.serverModel
      "cajeta.io.net.ServerBuilder handler((cajeta.io.net.TcpStream) -> void h)":
        - clears this.handler
        - drops this.handler
        - lends this to result
        - moves h to this.handler
      "cajeta.io.net.ServerBuilder model(cajeta.io.net.ServerModel m)":
        - drops this.serverModel
        - lends this to result
        - moves m to this.serverModel
  cajeta.io.net.ServerModel:
    declaration: class ServerModel
    methods:
      "ServerModel(int32 kind, int32 poolSize)": []
      "#cajeta.io.net.Server bindServer(cajeta.io.net.SocketAddress addr, (cajeta.io.net.TcpStream) -> void handler)":
        - throws
        - creates new1 as cajeta.io.net.SharedPoolServer
        - creates new3 as cajeta.io.net.TcpListener
        - creates new4 as cajeta.concurrent.Channel
        - creates new5 as cajeta.io.net.TcpListener
        - drops handler when threw
        - moves handler to new1.handler
        - moves handler to new2.handler
        - moves new1 to result
        - moves new2 to result
        - moves new3 to new1.listener
        - moves new4 to new1.queue
        - moves new5 to new2.listener
        - reads addr.ip.octets
      "#cajeta.io.net.Server bindServerWithBacklog(cajeta.io.net.SocketAddress addr, int32 backlog, (cajeta.io.net.TcpStream) -> void handler)":
        - throws
        - creates new1 as cajeta.io.net.SharedPoolServer
        - creates new3 as cajeta.io.net.TcpListener
        - creates new4 as cajeta.concurrent.Channel
        - creates new5 as cajeta.io.net.TcpListener
        - drops handler when threw
        - moves handler to new1.handler
        - moves handler to new2.handler
        - moves new1 to result
        - moves new2 to result
        - moves new3 to new1.listener
        - moves new4 to new1.queue
        - moves new5 to new2.listener
        - reads addr.ip.octets
      "static #cajeta.io.net.ServerModel fiberPerConnection()": []
      "int32 getPoolSize()": []
      "boolean isFiberPerConnection()": []
      "boolean isSharedPool()": []
      "static #cajeta.io.net.ServerModel sharedPool(int32 poolSize)": []
  cajeta.io.net.ServerState:
    declaration: class ServerState
    methods:
      "ServerState()": []
  cajeta.io.net.SharedPoolServer:
    declaration: class SharedPoolServer extends cajeta.io.net.Server
    methods:
      "SharedPoolServer(cajeta.io.net.TcpListener listener, int32 poolSize, (cajeta.io.net.TcpStream) -> void handler)":
        - creates new1 as cajeta.concurrent.Channel
        - moves handler to this.handler
        - moves listener to this.listener
        - moves new1 to this.queue
      "void acceptAll()":
        - throws
        - calls this.handler(temporary)
        - creates new1 as cajeta.io.net.TcpStream
        - drops this.queue.items[?] when returned or threw
        - moves new1 to this.queue.items[?] when returned or threw
        - reads this.handler
        - reads this.inflight
        - reads this.listener
        - reads this.queue
        - reads this.queued
        - reads this.state
      "static #cajeta.io.net.SharedPoolServer bind(cajeta.io.net.SocketAddress addr, int32 poolSize, (cajeta.io.net.TcpStream) -> void handler)":
        - throws
        - creates new1 as cajeta.io.net.SharedPoolServer
        - creates new2 as cajeta.io.net.TcpListener
        - creates new3 as cajeta.concurrent.Channel
        - drops handler when threw
        - moves handler to new1.handler
        - moves new1 to result
        - moves new2 to new1.listener
        - moves new3 to new1.queue
        - reads addr.ip.octets
      "static #cajeta.io.net.SharedPoolServer bindWithBacklog(cajeta.io.net.SocketAddress addr, int32 backlog, int32 poolSize, (cajeta.io.net.TcpStream) -> void handler)":
        - throws
        - creates new1 as cajeta.io.net.SharedPoolServer
        - creates new2 as cajeta.io.net.TcpListener
        - creates new3 as cajeta.concurrent.Channel
        - drops handler when threw
        - moves handler to new1.handler
        - moves new1 to result
        - moves new2 to new1.listener
        - moves new3 to new1.queue
        - reads addr.ip.octets
      "void dispatch(#cajeta.io.net.TcpStream conn)":
        - drops conn
        - moves conn to this.queue.items[?]
        - reads this.inflight
        - reads this.queue
        - reads this.queued
      "int32 queuedCount()":
        - reads this.queued
      "static void runTurn((cajeta.io.net.TcpStream) -> void handler, cajeta.concurrent.AtomicInt32 inflight, #cajeta.io.net.TcpStream conn)":
        - throws
        - calls handler(conn)
      "static int32 worker((cajeta.io.net.TcpStream) -> void handler, cajeta.concurrent.AtomicInt32 inflight, cajeta.concurrent.AtomicInt32 queued, cajeta.concurrent.Channel<cajeta.io.net.TcpStream> queue)":
        - throws
        - calls handler(temporary)
        - drops queue.items[?] when returned or threw
        - rereads handler
        - rereads inflight
        - rereads queue
        - rereads queued
      "int32 workerCount()": []
  cajeta.io.net.SocketAddress:
    declaration: class SocketAddress
    methods:
      "SocketAddress()": []
      "boolean equals(cajeta.io.net.SocketAddress other)":
        - reads other.ip.octets
        - reads this.ip.octets
      "cajeta.io.net.AddressFamily getFamily()":
        - reads this.ip
      "cajeta.io.net.IpAddress getIp()":
        - lends this.ip to result
      "int32 getPort()": []
      "static #cajeta.io.net.SocketAddress of(#cajeta.io.net.IpAddress addr, int32 port)":
        - throws
        - drops addr when threw
        - moves addr to new1.ip
        - moves new1 to result
      "#int8[] pack()":
        - reads this.ip.octets
      "static #cajeta.io.net.SocketAddress parse(cajeta.lang.String input)":
        - throws
      "#cajeta.lang.String toString()":
        - reads this.ip.octets
      "static #cajeta.io.net.SocketAddress unpack(int8[] packed, int32 offset)": []
  cajeta.io.net.StringPairs:
    declaration: class StringPairs
    methods:
      "StringPairs()": []
      "#cajeta.lang.String[] allValues(cajeta.lang.String key)":
        - reads this.keys[?]
        - reads this.values[?]
      "void append(#cajeta.lang.String key, #cajeta.lang.String value)":
        - drops this.keys
        - drops this.values
        - moves key to new1[?]
        - moves key to this.keys[?]
        - moves new1 to this.keys
        - moves new2 to this.values
        - moves this.keys[?] to new1[?]
        - moves this.values[?] to new2[?]
        - moves value to new2[?]
        - moves value to this.values[?]
        - reads this.keys[?]
        - reads this.values[?]
        - rereads key
        - rereads value
      "int32 find(cajeta.lang.String key, int32 start)":
        - reads this.keys[?]
      "#cajeta.lang.String firstValue(cajeta.lang.String key)":
        - reads this.keys[?]
        - reads this.values[?]
      "int32 occurrences(cajeta.lang.String key)":
        - reads this.keys[?]
      "void removeAll(cajeta.lang.String key)":
        - drops this.keys[?]
        - drops this.values[?]
        - reads this.keys[?]
        - reads this.values[?]
  cajeta.io.net.TcpListener:
    declaration: class TcpListener extends cajeta.io.net.NativeSocket
    methods:
      "TcpListener(int32 fd)": []
      "#cajeta.io.net.TcpStream accept()":
        - throws
        - creates new1 as cajeta.io.net.TcpStream
        - moves new1 to result
      "#cajeta.io.net.TcpStream acceptAsync()":
        - throws
        - creates new1 as cajeta.io.net.TcpStream
        - moves new1 to result
      "int32 acceptFd()":
        - throws
      "static #cajeta.io.net.TcpListener bind(cajeta.io.net.SocketAddress addr)":
        - throws
        - creates new1 as cajeta.io.net.TcpListener
        - moves new1 to result
        - reads addr.ip.octets
      "static #cajeta.io.net.TcpListener bindWithBacklog(cajeta.io.net.SocketAddress addr, int32 backlog)":
        - throws
        - creates new1 as cajeta.io.net.TcpListener
        - moves new1 to result
        - reads addr.ip.octets
      "int32 boundPort()": []
  cajeta.io.net.TcpStream:
    declaration: class TcpStream extends cajeta.io.net.NativeSocket implements cajeta.io.net.ByteChannel
    methods:
      "TcpStream(int32 fd)": []
      "static #cajeta.io.net.TcpStream connect(cajeta.io.net.SocketAddress addr)":
        - throws
        - creates new1 as cajeta.io.net.TcpStream
        - moves new1 to result
        - reads addr.ip.octets
      "static #cajeta.io.net.TcpStream connectAsync(cajeta.io.net.SocketAddress addr)":
        - throws
        - creates new1 as cajeta.io.net.TcpStream
        - moves new1 to result
        - reads addr.ip.octets
      "static int64 deadlineOf(int32 timeoutMs)": []
      "boolean getKeepAlive()": []
      "boolean getLinger()": []
      "boolean getNoDelay()": []
      "int64 read(int8[] dst, int64 offset, int64 length)":
        - throws
      "int64 readAsync(int8[] buf, int64 offset, int64 length)":
        - throws
      "int64 readUntil(int8[] buf, int64 offset, int64 length, int64 deadline)":
        - throws
      "int64 readWithin(int8[] buf, int64 offset, int64 length, int32 timeoutMs)":
        - throws
      "void setKeepAlive(boolean on)": []
      "void setLinger(boolean on, int32 seconds)": []
      "void setNoDelay(boolean on)": []
      "void shutdown(int32 how)": []
      "int64 write(int8[] data, int64 offset, int64 length)":
        - throws
      "void writeAll(int8[] data, int64 offset, int64 length)":
        - throws
      "void writeAllAsync(int8[] data, int64 offset, int64 length)":
        - throws
      "int64 writeAsync(int8[] data, int64 offset, int64 length)":
        - throws
  cajeta.io.net.TimedOutException:
    declaration: class TimedOutException extends cajeta.io.net.NetException
    methods:
      "TimedOutException(cajeta.lang.String message)":
        - moves message to this.message
  cajeta.io.net.TooManyConnectionsException:
    declaration: class TooManyConnectionsException extends cajeta.io.net.NetException
    methods:
      "TooManyConnectionsException(cajeta.lang.String message, int32 cap)":
        - moves message to this.message
  cajeta.io.net.UdpSocket:
    declaration: class UdpSocket extends cajeta.io.net.NativeSocket
    methods:
      "UdpSocket(int32 fd)": []
      "static #cajeta.io.net.UdpSocket bind(cajeta.io.net.SocketAddress local)":
        - throws
        - creates new1 as cajeta.io.net.UdpSocket
        - moves new1 to result
        - reads local.ip.octets
      "void connect(cajeta.io.net.SocketAddress peer)":
        - throws
        - reads peer.ip.octets
      "boolean getBroadcast()": []
      "#cajeta.io.net.IpAddress getMulticastInterface()":
        - throws
      "int32 getMulticastInterfaceIndex()":
        - throws
      "boolean getMulticastLoopback()":
        - throws
      "int32 getMulticastTtl()":
        - throws
      "void joinGroup(cajeta.io.net.IpAddress group)":
        - throws
        - reads group.octets
      "void joinGroupOn(cajeta.io.net.IpAddress group, cajeta.io.net.IpAddress ifaceV4)":
        - throws
        - reads group.octets
        - reads ifaceV4.octets
      "void joinGroupOnIndex(cajeta.io.net.IpAddress group, int32 ifaceIndex)":
        - throws
        - reads group.octets
      "void leaveGroup(cajeta.io.net.IpAddress group)":
        - throws
        - reads group.octets
      "void leaveGroupOn(cajeta.io.net.IpAddress group, cajeta.io.net.IpAddress ifaceV4)":
        - throws
        - reads group.octets
        - reads ifaceV4.octets
      "void leaveGroupOnIndex(cajeta.io.net.IpAddress group, int32 ifaceIndex)":
        - throws
        - reads group.octets
      "int32 recv(int8[] dst, int32 offset, int32 capacity)":
        - throws
      "#cajeta.io.net.RecvResult recvFrom(int8[] dst, int32 offset, int32 capacity)":
        - throws
      "#cajeta.io.net.RecvResult recvFromAsync(int8[] dst, int32 offset, int32 capacity)":
        - throws
      "int32 send(int8[] data, int32 offset, int32 length)":
        - throws
      "int32 sendTo(int8[] data, int32 offset, int32 length, cajeta.io.net.SocketAddress dest)":
        - throws
        - reads dest.ip.octets
      "void setBroadcast(boolean on)": []
      "void setMulticastInterface(cajeta.io.net.IpAddress ifaceV4)":
        - throws
        - reads ifaceV4.octets
      "void setMulticastInterfaceIndex(int32 ifaceIndex)":
        - throws
      "void setMulticastLoopback(boolean on)":
        - throws
      "void setMulticastTtl(int32 ttl)":
        - throws
  cajeta.io.net.WouldBlockException:
    declaration: class WouldBlockException extends cajeta.io.net.NetException
    methods:
      "WouldBlockException(cajeta.lang.String message)":
        - moves message to this.message
