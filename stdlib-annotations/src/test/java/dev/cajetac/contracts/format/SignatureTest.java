package dev.cajetac.contracts.format;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class SignatureTest {
  private static void check(String text, String key, String parameters, String result) {
    Signature signature = Signature.parse(text);
    assertEquals(key, signature.key());
    assertEquals(parameters, String.join(" ", signature.parameters()));
    assertEquals(result, signature.result());
  }

  @Test
  void findsNamesAmongBrackets() {
    check("Box()", "Box()", "this", "");
    check("~Box()", "~Box()", "this", "");
    check("static #a.B of<E>(^E[] xs, int32 n = 4)", "of<>(E[],int32)", "xs n", "a.B");
    check("#((A) -> #R) then((A, B) -> M<K, V> f)", "then((A,B)->M<K,V>)", "this f", "((A)->#R)");
    check("void all(T... xs)", "all(T[])", "this xs", "void");
  }

  @Test
  void readsOperators() {
    check("static boolean operator> (V a, V b)", "operator>(V,V)", "a b", "boolean");
    check("#T operator#[](int32 i)", "operator#[](int32)", "this i", "T");
    check("void operator[]=(K k, V v)", "operator[]=(K,V)", "this k v", "void");
  }

  @Test
  void defaultValuesHideTheirPunctuation() {
    check(
        "void f(String s = \"a,\\\")\", boolean b = 1 < 2, char c = ',')",
        "f(String,boolean,char)",
        "this s b c",
        "void");
  }

  @Test
  void simpleKeysLeavePackagesOut() {
    assertEquals("f(M<K,V[]>)", Signature.parse("void f(a.b.M<c.K, d.V[]> m)").simpleKey());
  }
}
