format: 1
classes:
  cajeta.hash.Blake3:
    declaration: final class Blake3 extends cajeta.hash.ByteHasher
    methods:
      "Blake3()": []
      "#int8[] digest()":
        - reads this.current.block
        - reads this.current.chain
        - reads this.subtrees[?]
      "int64 finish()":
        - reads this.current.block
        - reads this.current.chain
        - reads this.subtrees[?]
      "static #int8[] hash(int8[] data, int64 len)": []
      "static #cajeta.lang.String hashHex(int8[] data, int64 len)": []
      "static void hashInto(int8[] data, int64 len, int8[] out32)": []
      "static #int8[] hashString(cajeta.lang.String s)": []
      "static #cajeta.lang.String hashStringHex(cajeta.lang.String s)": []
      "static void hashXof(int8[] data, int64 len, int8[] out)": []
      "void reset()":
        - clears this.current
        - drops this.current
        - moves new1 to this.current
      "void writeBytesRange(int8[] data, int64 offset, int64 length)":
        - drops this.current
        - drops this.current.chain
        - moves new1 to this.current
        - moves new2 to new1.chain
        - moves new2 to this.current.chain
        - moves new3 to this.subtrees[?]
        - moves this.current.chain to new1.chain
        - reads this.current.block
        - reads this.current.chain
        - reads this.subtrees[?]
        - rereads data
  cajeta.hash.Blake3Node:
    declaration: final class Blake3Node
    methods:
      "Blake3Node(int64 chunk)": []
      "void advance()":
        - clears this.chain
        - drops this.chain
        - moves new1 to this.chain
        - reads this.block
        - reads this.chain
      "void append(int8 value)":
        - reads this.block
      "#uint32[] compress(int64 counter, int32 flags)":
        - reads this.block
        - reads this.chain
      "static #cajeta.hash.Blake3Node parentOf(uint32[] left, uint32[] right)": []
  cajeta.hash.ByteHasher:
    declaration: abstract class ByteHasher implements cajeta.hash.Hasher
    methods:
      "ByteHasher()": []
      "int64 finish()":
        - reads this.current.block
        - reads this.current.chain
        - reads this.inner
        - reads this.lanes
        - reads this.subtrees[?]
      "void update(int8[] data, int64 len)":
        - drops this.current
        - drops this.current.chain
        - moves new1 to this.current
        - moves new2 to new1.chain
        - moves new2 to this.current.chain
        - moves new3 to this.subtrees[?]
        - moves this.current.chain to new1.chain
        - reads this.current.block
        - reads this.current.chain
        - reads this.inner
        - reads this.lanes
        - reads this.subtrees[?]
        - rereads data
      "void writeBoolean(boolean v)":
        - clears this.current.chain
        - drops this.current
        - drops this.current.chain
        - moves new1 to this.current
        - moves new2 to new1.chain
        - moves new2 to this.current.chain
        - moves new3 to this.subtrees[?]
        - moves this.current.chain to new1.chain
        - reads this.current.block
        - reads this.current.chain
        - reads this.inner
        - reads this.lanes
        - reads this.subtrees[?]
        - reads this.word
      "void writeBytes(int8[] data)":
        - clears this.current.chain
        - drops this.current
        - drops this.current.chain
        - moves new1 to this.current
        - moves new2 to new1.chain
        - moves new2 to this.current.chain
        - moves new3 to this.subtrees[?]
        - moves this.current.chain to new1.chain
        - reads this.current.block
        - reads this.current.chain
        - reads this.inner
        - reads this.lanes
        - reads this.subtrees[?]
        - rereads data
      "void writeBytesRange(int8[] data, int64 offset, int64 length)":
        - drops this.current
        - drops this.current.chain
        - moves new1 to this.current
        - moves new2 to new1.chain
        - moves new2 to this.current.chain
        - moves new3 to this.subtrees[?]
        - moves this.current.chain to new1.chain
        - reads this.current.block
        - reads this.current.chain
        - reads this.inner
        - reads this.lanes
        - reads this.subtrees[?]
        - rereads data
      "void writeFloat32(float32 v)":
        - clears this.current.chain
        - drops this.current
        - drops this.current.chain
        - moves new1 to this.current
        - moves new2 to new1.chain
        - moves new2 to this.current.chain
        - moves new3 to this.subtrees[?]
        - moves this.current.chain to new1.chain
        - reads this.current.block
        - reads this.current.chain
        - reads this.inner
        - reads this.lanes
        - reads this.subtrees[?]
        - reads this.word
      "void writeFloat64(float64 v)":
        - clears this.current.chain
        - drops this.current
        - drops this.current.chain
        - moves new1 to this.current
        - moves new2 to new1.chain
        - moves new2 to this.current.chain
        - moves new3 to this.subtrees[?]
        - moves this.current.chain to new1.chain
        - reads this.current.block
        - reads this.current.chain
        - reads this.inner
        - reads this.lanes
        - reads this.subtrees[?]
        - reads this.word
      "void writeInt16(int16 v)":
        - clears this.current.chain
        - drops this.current
        - drops this.current.chain
        - moves new1 to this.current
        - moves new2 to new1.chain
        - moves new2 to this.current.chain
        - moves new3 to this.subtrees[?]
        - moves this.current.chain to new1.chain
        - reads this.current.block
        - reads this.current.chain
        - reads this.inner
        - reads this.lanes
        - reads this.subtrees[?]
        - reads this.word
      "void writeInt32(int32 v)":
        - clears this.current.chain
        - drops this.current
        - drops this.current.chain
        - moves new1 to this.current
        - moves new2 to new1.chain
        - moves new2 to this.current.chain
        - moves new3 to this.subtrees[?]
        - moves this.current.chain to new1.chain
        - reads this.current.block
        - reads this.current.chain
        - reads this.inner
        - reads this.lanes
        - reads this.subtrees[?]
        - reads this.word
      "void writeInt64(int64 v)":
        - clears this.current.chain
        - drops this.current
        - drops this.current.chain
        - moves new1 to this.current
        - moves new2 to new1.chain
        - moves new2 to this.current.chain
        - moves new3 to this.subtrees[?]
        - moves this.current.chain to new1.chain
        - reads this.current.block
        - reads this.current.chain
        - reads this.inner
        - reads this.lanes
        - reads this.subtrees[?]
        - reads this.word
      "void writeInt8(int8 v)":
        - clears this.current.chain
        - drops this.current
        - drops this.current.chain
        - moves new1 to this.current
        - moves new2 to new1.chain
        - moves new2 to this.current.chain
        - moves new3 to this.subtrees[?]
        - moves this.current.chain to new1.chain
        - reads this.current.block
        - reads this.current.chain
        - reads this.inner
        - reads this.lanes
        - reads this.subtrees[?]
        - reads this.word
      "void writeObject(cajeta.lang.Object obj)":
        - clears this.current.chain
        - drops this.current
        - drops this.current.chain
        - moves new1 to this.current
        - moves new2 to new1.chain
        - moves new2 to this.current.chain
        - moves new3 to this.subtrees[?]
        - moves this.current.chain to new1.chain
        - reads this.current.block
        - reads this.current.chain
        - reads this.inner
        - reads this.lanes
        - reads this.subtrees[?]
        - reads this.word
      "void writeString(cajeta.lang.String s)":
        - clears this.current.chain
        - drops this.current
        - drops this.current.chain
        - moves new1 to this.current
        - moves new2 to new1.chain
        - moves new2 to this.current.chain
        - moves new3 to this.subtrees[?]
        - moves this.current.chain to new1.chain
        - reads this.current.block
        - reads this.current.chain
        - reads this.inner
        - reads this.lanes
        - reads this.subtrees[?]
      "void writeUInt16(uint16 v)":
        - clears this.current.chain
        - drops this.current
        - drops this.current.chain
        - moves new1 to this.current
        - moves new2 to new1.chain
        - moves new2 to this.current.chain
        - moves new3 to this.subtrees[?]
        - moves this.current.chain to new1.chain
        - reads this.current.block
        - reads this.current.chain
        - reads this.inner
        - reads this.lanes
        - reads this.subtrees[?]
        - reads this.word
      "void writeUInt32(uint32 v)":
        - clears this.current.chain
        - drops this.current
        - drops this.current.chain
        - moves new1 to this.current
        - moves new2 to new1.chain
        - moves new2 to this.current.chain
        - moves new3 to this.subtrees[?]
        - moves this.current.chain to new1.chain
        - reads this.current.block
        - reads this.current.chain
        - reads this.inner
        - reads this.lanes
        - reads this.subtrees[?]
        - reads this.word
      "void writeUInt64(uint64 v)":
        - clears this.current.chain
        - drops this.current
        - drops this.current.chain
        - moves new1 to this.current
        - moves new2 to new1.chain
        - moves new2 to this.current.chain
        - moves new3 to this.subtrees[?]
        - moves this.current.chain to new1.chain
        - reads this.current.block
        - reads this.current.chain
        - reads this.inner
        - reads this.lanes
        - reads this.subtrees[?]
        - reads this.word
      "void writeUInt8(uint8 v)":
        - clears this.current.chain
        - drops this.current
        - drops this.current.chain
        - moves new1 to this.current
        - moves new2 to new1.chain
        - moves new2 to this.current.chain
        - moves new3 to this.subtrees[?]
        - moves this.current.chain to new1.chain
        - reads this.current.block
        - reads this.current.chain
        - reads this.inner
        - reads this.lanes
        - reads this.subtrees[?]
        - reads this.word
  cajeta.hash.DefaultHasher:
    declaration: final class DefaultHasher extends cajeta.hash.ByteHasher
    methods:
      "DefaultHasher()":
        - creates new1 as cajeta.hash.XXHash3
        - moves new1 to this.inner
      "DefaultHasher(int64 seedArg)":
        - creates new1 as cajeta.hash.XXHash3
        - moves new1 to this.inner
      "int64 finish()":
        - reads this.inner
      "void writeBytesRange(int8[] data, int64 offset, int64 length)":
        - reads this.inner
  cajeta.hash.EvpDigest:
    declaration: abstract class EvpDigest extends cajeta.hash.ByteHasher
    methods:
      "EvpDigest(int32 size)": []
      "#int8[] digest()": []
      "#int8[] digestOf(int8[] data, int64 length)":
        - clears this.current.chain
        - drops this.current
        - drops this.current.chain
        - moves new2 to this.current
        - moves new3 to new2.chain
        - moves new3 to this.current.chain
        - moves new4 to this.subtrees[?]
        - moves this.current.chain to new2.chain
        - reads this.current.block
        - reads this.current.chain
        - reads this.inner
        - reads this.lanes
        - reads this.subtrees[?]
        - rereads data
      "int64 finish()": []
      "#cajeta.lang.String hex()": []
      "void reset()": []
      "void writeBytesRange(int8[] data, int64 offset, int64 length)": []
      "~EvpDigest()": []
  cajeta.hash.Hash:
    declaration: final class Hash
    methods:
      "Hash()": []
      "static int64 combine(int64 a, int64 b)": []
      "static boolean constantTimeEquals(int8[] a, int64 aLen, int8[] b, int64 bLen)": []
      "static int64 identity(cajeta.lang.Object obj)": []
      "static int64 processSeed()": []
  cajeta.hash.Hasher:
    declaration: interface Hasher
    methods:
      "int64 finish()":
        - reads this.current.block
        - reads this.current.chain
        - reads this.inner
        - reads this.lanes
        - reads this.subtrees[?]
      "void writeBoolean(boolean v)":
        - clears this.current.chain
        - drops this.current
        - drops this.current.chain
        - moves new1 to this.current
        - moves new2 to new1.chain
        - moves new2 to this.current.chain
        - moves new3 to this.subtrees[?]
        - moves this.current.chain to new1.chain
        - reads this.current.block
        - reads this.current.chain
        - reads this.inner
        - reads this.lanes
        - reads this.subtrees[?]
        - reads this.word
      "void writeBytes(int8[] data)":
        - clears this.current.chain
        - drops this.current
        - drops this.current.chain
        - moves new1 to this.current
        - moves new2 to new1.chain
        - moves new2 to this.current.chain
        - moves new3 to this.subtrees[?]
        - moves this.current.chain to new1.chain
        - reads this.current.block
        - reads this.current.chain
        - reads this.inner
        - reads this.lanes
        - reads this.subtrees[?]
        - rereads data
      "void writeBytesRange(int8[] data, int64 offset, int64 length)":
        - drops this.current
        - drops this.current.chain
        - moves new1 to this.current
        - moves new2 to new1.chain
        - moves new2 to this.current.chain
        - moves new3 to this.subtrees[?]
        - moves this.current.chain to new1.chain
        - reads this.current.block
        - reads this.current.chain
        - reads this.inner
        - reads this.lanes
        - reads this.subtrees[?]
        - rereads data
      "void writeFloat32(float32 v)":
        - clears this.current.chain
        - drops this.current
        - drops this.current.chain
        - moves new1 to this.current
        - moves new2 to new1.chain
        - moves new2 to this.current.chain
        - moves new3 to this.subtrees[?]
        - moves this.current.chain to new1.chain
        - reads this.current.block
        - reads this.current.chain
        - reads this.inner
        - reads this.lanes
        - reads this.subtrees[?]
        - reads this.word
      "void writeFloat64(float64 v)":
        - clears this.current.chain
        - drops this.current
        - drops this.current.chain
        - moves new1 to this.current
        - moves new2 to new1.chain
        - moves new2 to this.current.chain
        - moves new3 to this.subtrees[?]
        - moves this.current.chain to new1.chain
        - reads this.current.block
        - reads this.current.chain
        - reads this.inner
        - reads this.lanes
        - reads this.subtrees[?]
        - reads this.word
      "void writeInt16(int16 v)":
        - clears this.current.chain
        - drops this.current
        - drops this.current.chain
        - moves new1 to this.current
        - moves new2 to new1.chain
        - moves new2 to this.current.chain
        - moves new3 to this.subtrees[?]
        - moves this.current.chain to new1.chain
        - reads this.current.block
        - reads this.current.chain
        - reads this.inner
        - reads this.lanes
        - reads this.subtrees[?]
        - reads this.word
      "void writeInt32(int32 v)":
        - clears this.current.chain
        - drops this.current
        - drops this.current.chain
        - moves new1 to this.current
        - moves new2 to new1.chain
        - moves new2 to this.current.chain
        - moves new3 to this.subtrees[?]
        - moves this.current.chain to new1.chain
        - reads this.current.block
        - reads this.current.chain
        - reads this.inner
        - reads this.lanes
        - reads this.subtrees[?]
        - reads this.word
      "void writeInt64(int64 v)":
        - clears this.current.chain
        - drops this.current
        - drops this.current.chain
        - moves new1 to this.current
        - moves new2 to new1.chain
        - moves new2 to this.current.chain
        - moves new3 to this.subtrees[?]
        - moves this.current.chain to new1.chain
        - reads this.current.block
        - reads this.current.chain
        - reads this.inner
        - reads this.lanes
        - reads this.subtrees[?]
        - reads this.word
      "void writeInt8(int8 v)":
        - clears this.current.chain
        - drops this.current
        - drops this.current.chain
        - moves new1 to this.current
        - moves new2 to new1.chain
        - moves new2 to this.current.chain
        - moves new3 to this.subtrees[?]
        - moves this.current.chain to new1.chain
        - reads this.current.block
        - reads this.current.chain
        - reads this.inner
        - reads this.lanes
        - reads this.subtrees[?]
        - reads this.word
      "void writeObject(cajeta.lang.Object obj)":
        - clears this.current.chain
        - drops this.current
        - drops this.current.chain
        - moves new1 to this.current
        - moves new2 to new1.chain
        - moves new2 to this.current.chain
        - moves new3 to this.subtrees[?]
        - moves this.current.chain to new1.chain
        - reads this.current.block
        - reads this.current.chain
        - reads this.inner
        - reads this.lanes
        - reads this.subtrees[?]
        - reads this.word
      "void writeString(cajeta.lang.String s)":
        - clears this.current.chain
        - drops this.current
        - drops this.current.chain
        - moves new1 to this.current
        - moves new2 to new1.chain
        - moves new2 to this.current.chain
        - moves new3 to this.subtrees[?]
        - moves this.current.chain to new1.chain
        - reads this.current.block
        - reads this.current.chain
        - reads this.inner
        - reads this.lanes
        - reads this.subtrees[?]
      "void writeUInt16(uint16 v)":
        - clears this.current.chain
        - drops this.current
        - drops this.current.chain
        - moves new1 to this.current
        - moves new2 to new1.chain
        - moves new2 to this.current.chain
        - moves new3 to this.subtrees[?]
        - moves this.current.chain to new1.chain
        - reads this.current.block
        - reads this.current.chain
        - reads this.inner
        - reads this.lanes
        - reads this.subtrees[?]
        - reads this.word
      "void writeUInt32(uint32 v)":
        - clears this.current.chain
        - drops this.current
        - drops this.current.chain
        - moves new1 to this.current
        - moves new2 to new1.chain
        - moves new2 to this.current.chain
        - moves new3 to this.subtrees[?]
        - moves this.current.chain to new1.chain
        - reads this.current.block
        - reads this.current.chain
        - reads this.inner
        - reads this.lanes
        - reads this.subtrees[?]
        - reads this.word
      "void writeUInt64(uint64 v)":
        - clears this.current.chain
        - drops this.current
        - drops this.current.chain
        - moves new1 to this.current
        - moves new2 to new1.chain
        - moves new2 to this.current.chain
        - moves new3 to this.subtrees[?]
        - moves this.current.chain to new1.chain
        - reads this.current.block
        - reads this.current.chain
        - reads this.inner
        - reads this.lanes
        - reads this.subtrees[?]
        - reads this.word
      "void writeUInt8(uint8 v)":
        - clears this.current.chain
        - drops this.current
        - drops this.current.chain
        - moves new1 to this.current
        - moves new2 to new1.chain
        - moves new2 to this.current.chain
        - moves new3 to this.subtrees[?]
        - moves this.current.chain to new1.chain
        - reads this.current.block
        - reads this.current.chain
        - reads this.inner
        - reads this.lanes
        - reads this.subtrees[?]
        - reads this.word
  cajeta.hash.Hex:
    declaration: final class Hex
    methods:
      "Hex()": []
      "static #cajeta.lang.String of(int8[] bytes)": []
      "static #cajeta.lang.String of(int8[] bytes, int64 length)": []
  cajeta.hash.Hmac:
    declaration: abstract class Hmac
    methods:
      "Hmac(#cajeta.hash.EvpDigest inner, #cajeta.hash.EvpDigest outer, int8[] key, int64 keyLen)":
        - clears inner.current.chain
        - drops inner.current
        - drops inner.current.chain
        - drops outer.current
        - drops outer.current.chain
        - moves inner to this.inner
        - moves inner.current.chain to new4.chain
        - moves new1 to outer.current
        - moves new2 to new1.chain
        - moves new2 to outer.current.chain
        - moves new3 to outer.subtrees[?]
        - moves new4 to inner.current
        - moves new5 to inner.current.chain
        - moves new5 to new4.chain
        - moves new6 to inner.subtrees[?]
        - moves outer to this.outer
        - moves outer.current.chain to new1.chain
        - reads inner.current.block
        - reads inner.current.chain
        - reads inner.inner
        - reads inner.lanes
        - reads inner.subtrees[?]
        - reads outer.current.block
        - reads outer.current.chain
        - reads outer.inner
        - reads outer.lanes
        - reads outer.subtrees[?]
        - rereads inner
        - rereads key
      "#int8[] digest()":
        - clears this.outer.current.chain
        - drops this.outer.current
        - drops this.outer.current.chain
        - moves new2 to this.outer.current
        - moves new3 to new2.chain
        - moves new3 to this.outer.current.chain
        - moves new4 to this.outer.subtrees[?]
        - moves this.outer.current.chain to new2.chain
        - reads this.inner
        - reads this.key
        - reads this.outer.current.block
        - reads this.outer.current.chain
        - reads this.outer.inner
        - reads this.outer.lanes
        - reads this.outer.subtrees[?]
      "#cajeta.lang.String hex()":
        - clears this.outer.current.chain
        - drops this.outer.current
        - drops this.outer.current.chain
        - moves new2 to this.outer.current
        - moves new3 to new2.chain
        - moves new3 to this.outer.current.chain
        - moves new4 to this.outer.subtrees[?]
        - moves this.outer.current.chain to new2.chain
        - reads this.inner
        - reads this.key
        - reads this.outer.current.block
        - reads this.outer.current.chain
        - reads this.outer.inner
        - reads this.outer.lanes
        - reads this.outer.subtrees[?]
      "#int8[] macOf(int8[] data, int64 length)":
        - clears this.inner.current.chain
        - clears this.outer.current.chain
        - drops this.inner.current
        - drops this.inner.current.chain
        - drops this.outer.current
        - drops this.outer.current.chain
        - moves new2 to this.inner.current
        - moves new3 to new2.chain
        - moves new3 to this.inner.current.chain
        - moves new4 to this.inner.subtrees[?]
        - moves new5 to this.outer.current
        - moves new6 to new5.chain
        - moves new6 to this.outer.current.chain
        - moves new7 to this.outer.subtrees[?]
        - moves this.inner.current.chain to new2.chain
        - moves this.outer.current.chain to new5.chain
        - reads this.inner.current.block
        - reads this.inner.current.chain
        - reads this.inner.inner
        - reads this.inner.lanes
        - reads this.inner.subtrees[?]
        - reads this.key
        - reads this.outer.current.block
        - reads this.outer.current.chain
        - reads this.outer.inner
        - reads this.outer.lanes
        - reads this.outer.subtrees[?]
        - rereads data
      "void reset()":
        - clears this.inner.current.chain
        - drops this.inner.current
        - drops this.inner.current.chain
        - moves new1 to this.inner.current
        - moves new2 to new1.chain
        - moves new2 to this.inner.current.chain
        - moves new3 to this.inner.subtrees[?]
        - moves this.inner.current.chain to new1.chain
        - reads this.inner.current.block
        - reads this.inner.current.chain
        - reads this.inner.inner
        - reads this.inner.lanes
        - reads this.inner.subtrees[?]
        - reads this.key
      "void update(int8[] data, int64 len)":
        - clears this.inner.current.chain
        - drops this.inner.current
        - drops this.inner.current.chain
        - moves new1 to this.inner.current
        - moves new2 to new1.chain
        - moves new2 to this.inner.current.chain
        - moves new3 to this.inner.subtrees[?]
        - moves this.inner.current.chain to new1.chain
        - reads this.inner.current.block
        - reads this.inner.current.chain
        - reads this.inner.inner
        - reads this.inner.lanes
        - reads this.inner.subtrees[?]
        - rereads data
  cajeta.hash.HmacSha1:
    declaration: final class HmacSha1 extends cajeta.hash.Hmac
    methods:
      "HmacSha1(int8[] key, int64 keyLen)":
        - creates new1 as cajeta.hash.Sha1
        - creates new2 as cajeta.hash.Sha1
        - moves new1 to this.inner
        - moves new2 to this.outer
      "static #int8[] mac(int8[] key, int64 keyLen, int8[] data, int64 len)": []
      "static #cajeta.lang.String macHex(int8[] key, int64 keyLen, int8[] data, int64 len)": []
  cajeta.hash.HmacSha256:
    declaration: final class HmacSha256 extends cajeta.hash.Hmac
    methods:
      "HmacSha256(int8[] key, int64 keyLen)":
        - creates new1 as cajeta.hash.Sha256
        - creates new2 as cajeta.hash.Sha256
        - moves new1 to this.inner
        - moves new2 to this.outer
      "static #int8[] mac(int8[] key, int64 keyLen, int8[] data, int64 len)": []
      "static #cajeta.lang.String macHex(int8[] key, int64 keyLen, int8[] data, int64 len)": []
      "static #cajeta.lang.String toHex(int8[] d, int64 n)": []
  cajeta.hash.MD5:
    declaration: final class MD5 extends cajeta.hash.EvpDigest
    methods:
      "MD5()": []
      "static #int8[] hash(int8[] data, int64 len)": []
      "static #cajeta.lang.String hashHex(int8[] data, int64 len)": []
      "static #int8[] hashString(cajeta.lang.String s)": []
      "static #cajeta.lang.String hashStringHex(cajeta.lang.String s)": []
  cajeta.hash.Pbkdf2:
    declaration: final class Pbkdf2
    methods:
      "Pbkdf2()": []
      "static #int8[] sha256(int8[] password, int64 passwordLen, int8[] salt, int64 saltLen, int32 iterations, int32 length)": []
  cajeta.hash.SecureRandom:
    declaration: final class SecureRandom
    methods:
      "SecureRandom()": []
      "static #int8[] bytes(int64 n)":
        - throws
      "static void fill(int8[] out, int64 len)":
        - throws
  cajeta.hash.Sha1:
    declaration: final class Sha1 extends cajeta.hash.EvpDigest
    methods:
      "Sha1()": []
      "static #int8[] hash(int8[] data, int64 len)": []
      "static #cajeta.lang.String hashHex(int8[] data, int64 len)": []
      "static #int8[] hashString(cajeta.lang.String s)": []
      "static #cajeta.lang.String hashStringHex(cajeta.lang.String s)": []
  cajeta.hash.Sha256:
    declaration: final class Sha256 extends cajeta.hash.EvpDigest
    methods:
      "Sha256()": []
      "static #int8[] hash(int8[] data, int64 len)": []
      "static #cajeta.lang.String hashHex(int8[] data, int64 len)": []
      "static #int8[] hashString(cajeta.lang.String s)": []
      "static #cajeta.lang.String hashStringHex(cajeta.lang.String s)": []
  cajeta.hash.SipHash:
    declaration: final class SipHash extends cajeta.hash.ByteHasher
    methods:
      "SipHash(int64 keyLow, int64 keyHigh)": []
      "int64 finish()":
        - reads this.lanes
      "static int64 hashKeyed(int8[] data, int64 len, int64 keyLow, int64 keyHigh)": []
      "static int64 hashStringKeyed(cajeta.lang.String s, int64 keyLow, int64 keyHigh)": []
      "void reset()":
        - reads this.lanes
      "void writeBytesRange(int8[] data, int64 offset, int64 length)":
        - reads this.lanes
  cajeta.hash.Totp:
    declaration: final class Totp
    methods:
      "Totp()": []
      "static int32 code(int8[] secret, int64 secretLen, int64 unixSeconds, int32 stepSeconds, int32 digits)": []
      "static #cajeta.lang.String format(int32 code, int32 digits)": []
      "static int32 hotp(int8[] secret, int64 secretLen, int64 counter, int32 digits)": []
      "static #cajeta.lang.String uri(cajeta.lang.String issuer, cajeta.lang.String account, int8[] secret, int64 secretLen)": []
  cajeta.hash.XXHash3:
    declaration: final class XXHash3 extends cajeta.hash.ByteHasher
    methods:
      "XXHash3()": []
      "XXHash3(int64 seedArg)": []
      "static int64 avalanche(int64 h)": []
      "static #int8[] buildSecret(int64 seed)": []
      "int64 finish()": []
      "static int64 hash(int8[] data, int64 len)": []
      "static #int8[] hash128(int8[] data, int64 len)": []
      "static #cajeta.lang.String hash128Hex(int8[] data, int64 len)": []
      "static #cajeta.lang.String hash128HexSeeded(int8[] data, int64 len, int64 seedArg)": []
      "static int64 hash128High(int8[] data, int64 len)": []
      "static void hash128Into(int8[] data, int64 len, int64 seedArg, int8[] out16)": []
      "static int64 hash128Low(int8[] data, int64 len)": []
      "static int64 hashLong(int8[] data, int64 len, int64 seed)": []
      "static void hashLong128Into(int8[] data, int64 len, int64 seed, int8[] out16)": []
      "static int64 hashSeeded(int8[] data, int64 len, int64 seedArg)": []
      "static int64 hashString(cajeta.lang.String s)": []
      "static int64 hashStringSeeded(cajeta.lang.String s, int64 seedArg)": []
      "static int64 mix2(int64 a0, int64 a1, int8[] secret, int64 off)": []
      "static int64 mulFold(int64 a, int64 b)": []
      "void reset()": []
      "void writeBytesRange(int8[] data, int64 offset, int64 length)": []
      "~XXHash3()": []
