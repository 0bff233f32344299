format: 1
classes:
  cajeta.codec.Base64:
    declaration: final class Base64
    commit: "1a231a42"
    methods:
      "static #cajeta.lang.String encode(int8[] data, int64 len)": []
      "static #cajeta.lang.String encodeUrlSafe(int8[] data, int64 len)": []
      "static #cajeta.lang.String encode(int8[] data, int64 len, boolean urlSafe, boolean pad)": []
      "static #int8[] decode(cajeta.lang.String s)":
        - throws
      "static #int8[] decodeBytes(int8[] data, int64 len)":
        - throws
