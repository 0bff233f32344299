format: 1
classes:
  cajeta.io.net.dns.Dns:
    declaration: final class Dns
    commit: "8c972a01"
    methods:
      "static #cajeta.io.net.SocketAddress[] resolve(cajeta.lang.String host)":
        - throws
      "static #cajeta.io.net.SocketAddress[] resolve(cajeta.lang.String host, int32 port)":
        - throws
      "static #cajeta.io.net.SocketAddress[] resolve(cajeta.lang.String host, int32 port, cajeta.io.net.dns.ResolveFamily family)":
        - throws
  cajeta.io.net.dns.ResolveFamily:
    declaration: enum ResolveFamily
    commit: "14d37f43"
    constants:
      - V4_ONLY
      - V6_ONLY
      - BOTH
