format: 1
classes:
  cajeta.hash.Sha1:
    declaration: final class Sha1
    commit: "14d37f43"
    methods:
      "Sha1()": []
      "static #int8[] hash(int8[] data, int64 len)": []
      "static #cajeta.lang.String hashHex(int8[] data, int64 len)": []
      "static #int8[] hashString(cajeta.lang.String s)": []
      "static #cajeta.lang.String hashStringHex(cajeta.lang.String s)": []
      "void update(int8[] data, int64 len)": []
      "#int8[] digest()": []
      "void reset()": []
      "void writeBytes(int8[] data)": []
      "void writeBytesRange(int8[] data, int64 offset, int64 length)": []
      "void writeString(cajeta.lang.String s)": []
      "void writeObject(cajeta.lang.Object obj)": []
      "int64 finish()": []
  cajeta.hash.Sha256:
    declaration: final class Sha256
    commit: "14d37f43"
    methods:
      "Sha256()": []
      "static #int8[] hash(int8[] data, int64 len)": []
      "static #cajeta.lang.String hashHex(int8[] data, int64 len)": []
      "static #int8[] hashString(cajeta.lang.String s)": []
      "static #cajeta.lang.String hashStringHex(cajeta.lang.String s)": []
      "void update(int8[] data, int64 len)": []
      "#int8[] digest()": []
      "#cajeta.lang.String hex()": []
      "void reset()": []
      "void writeBytes(int8[] data)": []
      "void writeBytesRange(int8[] data, int64 offset, int64 length)": []
      "void writeString(cajeta.lang.String s)": []
      "void writeObject(cajeta.lang.Object obj)": []
      "int64 finish()": []
