format: 1
classes:
  cajeta.io.net.dns.Dns:
    declaration: final class Dns
    methods:
      "Dns()": []
      "static #cajeta.lang.String failureFor(cajeta.lang.String host)": []
      "static void requireHost(cajeta.lang.String host)":
        - throws
        - drops host
        - moves host to elsewhere when threw
      "static #cajeta.io.net.SocketAddress[] resolve(cajeta.lang.String host)":
        - throws
      "static #cajeta.io.net.SocketAddress[] resolve(cajeta.lang.String host, int32 port)":
        - throws
      "static #cajeta.io.net.SocketAddress[] resolve(cajeta.lang.String host, int32 port, cajeta.io.net.dns.ResolveFamily family)":
        - throws
      "static #cajeta.io.net.SocketAddress[] withPort(cajeta.io.net.SocketAddress[] addresses, int32 port)":
        - throws
        - reads addresses[?].ip.octets
  cajeta.io.net.dns.DnsCache:
    declaration: final class DnsCache
    methods:
      "DnsCache(int32 maxEntries, cajeta.time.Duration ttl, #cajeta.io.net.dns.Resolver resolver)":
        - moves resolver to this.resolver
      "void clear()":
        - clears this.store.keys[*]
        - clears this.store.values[*]
        - drops this.store.keys[*]
        - drops this.store.values[*]
        - reads this.store
      "int32 count()":
        - reads this.store
      "static #cajeta.io.net.dns.DnsCache create()": []
      "#cajeta.io.net.SocketAddress[] resolve(cajeta.lang.String host, int32 port, cajeta.io.net.dns.ResolveFamily family)":
        - throws
        - drops this.store.keys[?] when returned or threw
        - drops this.store.values[?] when returned or threw
        - moves new2 to this.store.keys[?] when returned or threw
        - moves new3 to this.store.values[?] when returned or threw
        - reads this.resolver
        - reads this.store.keys[?]
      "void setCacheFailures(boolean enabled)": []
      "static #cajeta.io.net.dns.DnsCache withResolver(#cajeta.io.net.dns.Resolver resolver)":
        - moves new1 to result
        - moves resolver to new1.resolver
  cajeta.io.net.dns.DnsCacheEntry:
    declaration: final class DnsCacheEntry
    methods:
      "DnsCacheEntry()": []
      "static #cajeta.io.net.dns.DnsCacheEntry negativeResult()": []
      "static #cajeta.io.net.dns.DnsCacheEntry positive(#cajeta.io.net.SocketAddress[] addrs)":
        - moves addrs to new1.addresses
        - moves new1 to result
  cajeta.io.net.dns.ResolutionFailedException:
    declaration: class ResolutionFailedException extends cajeta.io.net.NetException
    methods:
      "ResolutionFailedException(cajeta.lang.String message, int32 resolveErrno)":
        - moves message to this.message
  cajeta.io.net.dns.ResolveErrors:
    declaration: class ResolveErrors
    methods:
      "ResolveErrors()": []
      "static #cajeta.io.net.NetException fromResolveErrno(int32 resolveErrno, cajeta.lang.String detail)":
        - creates new1 as cajeta.io.net.dns.UnknownHostException
        - creates new2 as cajeta.io.net.dns.ResolutionFailedException
        - moves new1 to result
        - moves new2 to result
  cajeta.io.net.dns.Resolver:
    declaration: interface Resolver
    methods:
      "#cajeta.io.net.SocketAddress[] resolve(cajeta.lang.String host, cajeta.io.net.dns.ResolveFamily family)":
        - throws
  cajeta.io.net.dns.SystemResolver:
    declaration: final class SystemResolver implements cajeta.io.net.dns.Resolver
    methods:
      "SystemResolver()": []
      "#cajeta.io.net.SocketAddress[] resolve(cajeta.lang.String host, cajeta.io.net.dns.ResolveFamily family)":
        - throws
  cajeta.io.net.dns.UnknownHostException:
    declaration: class UnknownHostException extends cajeta.io.net.NetException
    methods:
      "UnknownHostException(cajeta.lang.String message, int32 resolveErrno)":
        - moves message to this.message
