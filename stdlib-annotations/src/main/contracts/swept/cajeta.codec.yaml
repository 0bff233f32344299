format: 1
classes:
  cajeta.codec.Base32:
    declaration: final class Base32
    methods:
      "Base32()": []
      "static #int8[] decode(cajeta.lang.String s)":
        - throws
      "static #int8[] decodeBytes(int8[] data, int64 len)":
        - throws
      "static #cajeta.lang.String encode(int8[] data, int64 len)": []
      "static #cajeta.lang.String encode(int8[] data, int64 len, boolean pad)": []
  cajeta.codec.Base32Exception:
    declaration: class Base32Exception extends cajeta.error.RecoverableException
    methods:
      "Base32Exception(cajeta.lang.String message, int64 position)":
        - moves message to this.message
  cajeta.codec.Base64:
    declaration: final class Base64
    methods:
      "Base64()": []
      "static #int8[] decode(cajeta.lang.String s)":
        - throws
      "static #int8[] decodeBytes(int8[] data, int64 len)":
        - throws
      "static #cajeta.lang.String encode(int8[] data, int64 len)": []
      "static #cajeta.lang.String encode(int8[] data, int64 len, boolean urlSafe, boolean pad)": []
      "static #cajeta.lang.String encodeUrlSafe(int8[] data, int64 len)": []
  cajeta.codec.Base64Exception:
    declaration: class Base64Exception extends cajeta.error.RecoverableException
    methods:
      "Base64Exception(cajeta.lang.String message, int64 position)":
        - moves message to this.message
  cajeta.codec.BitPacking:
    declaration: final class BitPacking
    methods:
      "BitPacking()": []
      "static #int8[] decode(int8[] text, int64 length, int32 width, (int32) -> int32 valueOf, (cajeta.lang.String, int64) -> #cajeta.error.Exception fault)":
        - throws
        - calls fault(temporary, _)
        - calls valueOf(_)
      "static #cajeta.lang.String encode(int8[] data, int64 length, cajeta.lang.String alphabet, int32 width, int32 group)": []
