format: 1
classes:
  cajeta.io.net.uri.MalformedUriException:
    declaration: class MalformedUriException extends cajeta.io.net.NetException
    commit: "b162cb26"
    fields:
      - int64 position
    methods:
      "MalformedUriException(#cajeta.lang.String message, int64 position)":
        - moves message to this.message
  cajeta.io.net.uri.PercentCodec:
    declaration: class PercentCodec
    commit: "14d37f43"
    methods:
      "static #cajeta.lang.String encode(cajeta.lang.String input, UriComponent comp)": []
      "static #cajeta.lang.String decode(cajeta.lang.String input)":
        - throws
  cajeta.io.net.uri.Uri:
    declaration: class Uri
    commit: "a5d236ad"
    fields:
      - cajeta.lang.String scheme
      - cajeta.lang.String userinfo
      - cajeta.lang.String host
      - int32 port
      - cajeta.lang.String path
      - cajeta.lang.String query
      - cajeta.lang.String fragment
      - boolean hasScheme
      - boolean hasAuthority
      - boolean hasUserinfo
      - boolean hostIsIpv6
      - boolean hasExplicitPort
      - boolean hasQuery
      - boolean hasFragment
    methods:
      "Uri()": []
      "int32 getPort()": []
      "#cajeta.lang.String toString()": []
      "#QueryParams queryParams()": []
      "static #cajeta.io.net.uri.UriBuilder builder()": []
      "static #cajeta.lang.String percentEncode(cajeta.lang.String raw, UriComponent comp)": []
      "static #cajeta.io.net.uri.Uri parse(cajeta.lang.String input)":
        - throws
      "static #cajeta.lang.String percentDecode(cajeta.lang.String s)":
        - throws
      "static #cajeta.io.net.uri.Uri resolve(cajeta.io.net.uri.Uri base, cajeta.lang.String reference)":
        - throws
      "cajeta.lang.String getScheme()":
        - lends this.scheme to result
      "cajeta.lang.String getHost()":
        - lends this.host to result
      "cajeta.lang.String getUserinfo()":
        - lends this.userinfo to result
      "cajeta.lang.String getPath()":
        - lends this.path to result
      "cajeta.lang.String getQuery()":
        - lends this.query to result
      "cajeta.lang.String getFragment()":
        - lends this.fragment to result
  cajeta.io.net.uri.UriBuilder:
    declaration: class UriBuilder
    commit: "a5d236ad"
    methods:
      "UriBuilder()": []
      "#cajeta.io.net.uri.Uri build()": []
      "cajeta.io.net.uri.UriBuilder port(int32 port)":
        - lends this to result
      "cajeta.io.net.uri.UriBuilder scheme(cajeta.lang.String scheme)":
        - lends this to result
      "cajeta.io.net.uri.UriBuilder host(cajeta.lang.String host)":
        - lends this to result
      "cajeta.io.net.uri.UriBuilder userinfo(cajeta.lang.String userinfo)":
        - lends this to result
      "cajeta.io.net.uri.UriBuilder path(cajeta.lang.String path)":
        - lends this to result
      "cajeta.io.net.uri.UriBuilder query(cajeta.lang.String query)":
        - lends this to result
      "cajeta.io.net.uri.UriBuilder fragment(cajeta.lang.String fragment)":
        - lends this to result
