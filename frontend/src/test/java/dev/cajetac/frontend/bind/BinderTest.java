package dev.cajetac.frontend.bind;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.ir.Body;
import dev.cajetac.frontend.ir.Program;
import dev.cajetac.frontend.lower.Programs;
import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.model.Dialect;
import dev.cajetac.frontend.model.Dialects;
import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;

final class BinderTest {
  private static String fileOfField(Program program, String user) {
    Type.Named type = (Type.Named) Programs.type(program, user).fields().get(0).type();
    return type.symbol().span().file().name();
  }

  @Test
  void aNameMeansTheClassInTheNearestRoot() {
    Program program =
        Programs.of(
            Dialect.TODAY,
            Programs.unit("sample", "/p/samples/one/", "package a; class Twin {}"),
            Programs.unit("main", "/p/src/main/", "package a; class Twin {}"),
            Programs.unit("own", "/p/src/test/", "package b; class Twin {} class Own { Twin t; }"),
            Programs.unit("test", "/p/src/test/", "package a; class FromTest { Twin t; }"),
            Programs.unit(
                "user", "/p/samples/one/", "package c; import a.*; class FromSample { Twin t; }"));
    assertEquals("main", fileOfField(program, "a.FromTest"));
    assertEquals("sample", fileOfField(program, "c.FromSample"));
    assertEquals("own", fileOfField(program, "b.Own"));
    assertEquals("main", Programs.type(program, "a.Twin").span().file().name());
  }

  @Test
  void aProjectClassWinsOverTheLibrarys() {
    Program program =
        Programs.of("package cajeta.collection; class ArrayList {} class User { ArrayList l; }");
    assertEquals("Test.cajeta", fileOfField(program, "cajeta.collection.User"));
  }

  @Test
  void generatedMembersFollowAnEdit() {
    String text = "@AutoHash class Key { int32 n; void f() { } }";
    Program program = Programs.of(Dialect.TODAY, Programs.unit("Key", "/p/", text));
    MethodSymbol hash = Programs.type(program, "Key").methods().get(1);
    assertEquals("@AutoHash", hash.span().text());
    assertEquals(1, Objects.requireNonNull(program.body(hash)).span().line());

    assertTrue(Binder.revise(program, List.of(Programs.unit("Key", "/p/", "\n\n" + text))));
    assertEquals(3, Objects.requireNonNull(program.body(hash)).span().line());
  }

  @Test
  void aCycleOfInheritanceIsReportedAndCut() {
    Program program =
        Programs.of("class A extends B {} class B extends A {} class C<T> extends T {}");
    assertEquals(
        List.of("`B` inherits from itself", "`C` cannot extend `T`"),
        program.diagnostics().stream().map(Diagnostic::message).toList());
    assertEquals(List.of(), Programs.type(program, "B").supertypes());
  }

  @Test
  void defaultsOfTemplateParametersMayNameEachOther() {
    Program program =
        Programs.of("class A<T = B> {} class B<T = A> {} class C<K, V = K[]> { A a; C<int8> c; }");
    assertEquals("A<B>", Programs.type(program, "C").fields().get(0).type().toString());
    assertEquals("C<int8, int8[]>", Programs.type(program, "C").fields().get(1).type().toString());
  }

  @Test
  void overridesFollowTemplateArgumentsAndOtherParents() {
    Program program =
        Programs.of(
            """
            interface Sink<T> { void put(T x); }
            class Ints implements Sink<int32> { void put(int64 x) {} void put(int32 x) {} }
            class Plain { void put(String x) {} int64 hash() { return 1; } }
            class Mixed extends Plain implements Sink<String> {}
            """);
    assertEquals(
        List.of("void put(int32 x)", "void put(cajeta.lang.String x)"),
        program.overriders(Programs.method(program, "Sink", "put")).stream()
            .map(MethodSymbol::signature)
            .toList());
    MethodSymbol hash = Programs.method(program, "cajeta.lang.Object", "hash");
    assertEquals(List.of(Programs.method(program, "Plain", "hash")), program.overriders(hash));
    assertEquals(hash, program.implementation(Programs.type(program, "Ints"), hash));
  }

  @Test
  void inADiamondTheOverrideBeatsTheSharedAncestor() {
    Program program =
        Programs.of(
            "class Top { void m() {} } class L extends Top {} class R extends Top { void m() {} }"
                + " class D extends L, R {}");
    assertEquals(
        Programs.method(program, "R", "m"),
        program.implementation(Programs.type(program, "D"), Programs.method(program, "Top", "m")));
    assertEquals(3, program.subtypes(Programs.type(program, "Top")).size());
  }

  @Test
  void aSignatureParsesBackToItself() {
    String signature =
        "static #((a.A) -> #x.Y) of<E, int32 N>(^E[] items, ((int8) -> void)[] fs, int32 n = 4,"
            + " a.A... rest)";
    Program written =
        Programs.of(
            "package a; import x.Y; class A { @B public "
                + signature.replace("a.A", "A").replace("x.Y", "Y")
                + " {} }");
    assertEquals(signature, Programs.method(written, "a.A", "of").signature());
    Program again = Programs.of("package a; class A { " + signature + "; }");
    assertEquals(signature, Programs.method(again, "a.A", "of").signature());
  }

  @Test
  void annotationsKeepTheirElements() {
    Program program =
        Programs.of("class A { @a.Profile(value = {\"x\", y.Z}, level: 1 + 2) void m(); }");
    Annotation annotation =
        Objects.requireNonNull(Programs.method(program, "A", "m").annotation("Profile"));
    assertEquals(
        Map.of("value", List.of("x", "y.Z"), "level", List.of("1 + 2")), annotation.arguments());
  }

  @Test
  void versionsShareTheBodiesThatNoneOfTheirRulesChanges() {
    Program today =
        Programs.of(
            "class A { A next; A same(A a) { a.same(this.next); return a; } void other(String s) {"
                + " } }");
    MethodSymbol same = Programs.method(today, "A", "same");
    MethodSymbol other = Programs.method(today, "A", "other");
    Body sameToday = today.body(same);
    Body otherToday = today.body(other);

    Program older = today.under(new Dialects(new Dialect(0, 21, 0), Map.of()));
    assertSame(sameToday, older.body(same));
    assertNotSame(otherToday, older.body(other));
    assertSame(today, older.under(Dialects.TODAY));
  }
}
