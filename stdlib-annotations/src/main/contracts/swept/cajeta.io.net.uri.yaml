format: 1
classes:
  cajeta.io.net.uri.MalformedUriException:
    declaration: class MalformedUriException extends cajeta.io.net.NetException
    methods:
      "MalformedUriException(cajeta.lang.String message, int64 position)":
        - moves message to this.message
      "static #cajeta.io.net.uri.MalformedUriException at(int32 position, cajeta.lang.String expected)":
        - creates new1 as cajeta.io.net.uri.MalformedUriException
        - moves new1 to result
  cajeta.io.net.uri.PercentCodec:
    declaration: class PercentCodec
    methods:
      "PercentCodec()": []
      "static #cajeta.lang.String decode(cajeta.lang.String input)":
        - throws
      "static #cajeta.lang.String encode(cajeta.lang.String input, cajeta.io.net.uri.UriComponent comp)": []
      "static #cajeta.lang.String encodeExcept(cajeta.lang.String input, cajeta.lang.String marks)": []
  cajeta.io.net.uri.QueryParams:
    declaration: class QueryParams extends cajeta.io.net.StringPairs
    methods:
      "QueryParams()": []
      "void add(cajeta.lang.String key, cajeta.lang.String value)":
        - drops this.keys
        - drops this.values
        - moves new1 to this.keys
        - moves new2 to new1[?]
        - moves new2 to this.keys[?]
        - moves new3 to this.values
        - moves new4 to new3[?]
        - moves new4 to this.values[?]
        - moves this.keys[?] to new1[?]
        - moves this.values[?] to new3[?]
        - reads this.keys[?]
        - reads this.values[?]
      "boolean contains(cajeta.lang.String key)":
        - reads this.keys[?]
      "int32 countFor(cajeta.lang.String key)":
        - reads this.keys[?]
      "#cajeta.lang.String[] getAll(cajeta.lang.String key)":
        - reads this.keys[?]
        - reads this.values[?]
      "#cajeta.lang.String getFirst(cajeta.lang.String key)":
        - reads this.keys[?]
        - reads this.values[?]
      "#cajeta.lang.String keyAt(int32 i)":
        - reads this.keys[?]
      "static #cajeta.io.net.uri.QueryParams parse(cajeta.lang.String query)":
        - throws
        - creates new1 as cajeta.io.net.uri.QueryParams
        - moves new1 to result
      "static #cajeta.io.net.uri.QueryParams parseStrict(cajeta.lang.String query)":
        - throws
        - creates new1 as cajeta.io.net.uri.QueryParams
        - moves new1 to result
      "void remove(cajeta.lang.String key)":
        - drops this.keys[?]
        - drops this.values[?]
        - reads this.keys[?]
        - reads this.values[?]
      "void set(cajeta.lang.String key, cajeta.lang.String value)":
        - drops this.keys
        - drops this.keys[?]
        - drops this.values
        - drops this.values[?]
        - moves new1 to this.keys
        - moves new2 to new1[?]
        - moves new2 to this.keys[?]
        - moves new3 to this.values
        - moves new4 to new3[?]
        - moves new4 to this.values[?]
        - moves this.keys[?] to new1[?]
        - moves this.values[?] to new3[?]
        - reads this.keys[?]
        - reads this.values[?]
        - rereads key
        - rereads value
      "int32 size()": []
      "#cajeta.lang.String toString()":
        - reads this.keys[?]
        - reads this.values[?]
      "#cajeta.lang.String valueAt(int32 i)":
        - reads this.values[?]
  cajeta.io.net.uri.Uri:
    declaration: class Uri
    methods:
      "Uri()": []
      "static #cajeta.io.net.uri.UriBuilder builder()": []
      "void copyAuthority(cajeta.io.net.uri.Uri other)":
        - clears this.host
        - clears this.userinfo
        - drops this.host
        - drops this.userinfo
        - moves new1 to this.userinfo
        - moves new2 to this.host
        - reads other.host
        - reads other.userinfo
        - rereads other
      "void copyQuery(cajeta.io.net.uri.Uri other)":
        - clears this.query
        - drops this.query
        - moves new1 to this.query
        - reads other.query
      "cajeta.lang.String getFragment()":
        - lends this.fragment to result
      "cajeta.lang.String getHost()":
        - lends this.host to result
      "cajeta.lang.String getPath()":
        - lends this.path to result
      "int32 getPort()": []
      "cajeta.lang.String getQuery()":
        - lends this.query to result
      "cajeta.lang.String getScheme()":
        - lends this.scheme to result
      "cajeta.lang.String getUserinfo()":
        - lends this.userinfo to result
      "static #cajeta.io.net.uri.Uri parse(cajeta.lang.String input)":
        - throws
      "static #cajeta.lang.String percentDecode(cajeta.lang.String s)":
        - throws
      "static #cajeta.lang.String percentEncode(cajeta.lang.String raw, cajeta.io.net.uri.UriComponent comp)": []
      "#cajeta.io.net.uri.QueryParams queryParams()":
        - throws
        - creates new1 as cajeta.io.net.uri.QueryParams
        - moves new1 to result
        - reads this.query
      "static #cajeta.io.net.uri.Uri resolve(cajeta.io.net.uri.Uri base, cajeta.lang.String reference)":
        - throws
        - reads base.host
        - reads base.path
        - reads base.query
        - reads base.scheme
        - reads base.userinfo
      "#cajeta.lang.String toString()":
        - reads this.fragment
        - reads this.host
        - reads this.path
        - reads this.query
        - reads this.scheme
        - reads this.userinfo
      "void useDefaultPort()":
        - reads this.scheme
  cajeta.io.net.uri.UriBuilder:
    declaration: class UriBuilder
    methods:
      "UriBuilder()": []
      "#cajeta.io.net.uri.Uri build()":
        - reads this.parts.fragment
        - reads this.parts.host
        - reads this.parts.path
        - reads this.parts.query
        - reads this.parts.scheme
        - reads this.parts.userinfo
      "cajeta.io.net.uri.UriBuilder fragment(cajeta.lang.String fragment)":
        - clears this.parts.fragment
        - drops this.parts.fragment
        - lends this to result
        - moves new1 to this.parts.fragment
        - reads this.parts
      "cajeta.io.net.uri.UriBuilder host(cajeta.lang.String host)":
        - clears this.parts.host
        - drops this.parts.host
        - lends this to result
        - moves new1 to this.parts.host
        - reads this.parts
      "cajeta.io.net.uri.UriBuilder path(cajeta.lang.String path)":
        - clears this.parts.path
        - drops this.parts.path
        - lends this to result
        - moves new1 to this.parts.path
        - reads this.parts
      "cajeta.io.net.uri.UriBuilder port(int32 port)":
        - lends this to result
        - reads this.parts
      "cajeta.io.net.uri.UriBuilder query(cajeta.lang.String query)":
        - clears this.parts.query
        - drops this.parts.query
        - lends this to result
        - moves new1 to this.parts.query
        - reads this.parts
      "cajeta.io.net.uri.UriBuilder scheme(cajeta.lang.String scheme)":
        - clears this.parts.scheme
        - drops this.parts.scheme
        - lends this to result
        - moves new1 to this.parts.scheme
        - reads this.parts
      "cajeta.io.net.uri.UriBuilder userinfo(cajeta.lang.String userinfo)":
        - clears this.parts.userinfo
        - drops this.parts.userinfo
        - lends this to result
        - moves new1 to this.parts.userinfo
        - reads this.parts
  cajeta.io.net.uri.UriParser:
    declaration: final class UriParser
    methods:
      "UriParser()": []
      "static #cajeta.io.net.uri.Uri parse(cajeta.lang.String text)":
        - throws
  cajeta.io.net.uri.UriResolution:
    declaration: final class UriResolution
    methods:
      "UriResolution()": []
      "static void apply(cajeta.io.net.uri.Uri base, cajeta.io.net.uri.Uri reference)":
        - clears reference.path
        - drops reference.host
        - drops reference.path
        - drops reference.query
        - drops reference.scheme
        - drops reference.userinfo
        - moves new1 to reference.scheme
        - moves new2 to reference.userinfo
        - moves new3 to reference.host
        - moves new4 to reference.path
        - moves new5 to reference.query
        - reads base.host
        - reads base.path
        - reads base.query
        - reads base.scheme
        - reads base.userinfo
        - reads reference.path
        - rereads base
        - rereads reference
