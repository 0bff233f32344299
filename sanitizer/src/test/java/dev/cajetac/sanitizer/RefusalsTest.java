package dev.cajetac.sanitizer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.cajetac.runtime.RuntimeMode;
import dev.cajetac.sanitizer.options.BuildException;
import dev.cajetac.sanitizer.options.BuildOptions;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What cannot be built is refused with its place. */
class RefusalsTest {
  private static BuildException refusal(String source, @Nullable String entry) {
    BuildOptions options = new BuildOptions(false, RuntimeMode.PLAIN, false, true, false, entry);
    return assertThrows(BuildException.class, new Build(Programs.bind(source), options)::ir);
  }

  /** Line 1 has the declarations, and line 2 the statements of {@code main}. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          class K { @Kernel static void f() { Barrier.workgroup(); } }   | K.f.launch(null, grid: [1], block: [1])();    | 1 | unknown type `Barrier`
          class K { @Kernel static void f() { } }                        | K.f.launch(null, grid: [1], spec: [1])();     | 2 | builds do not support the `spec` of a launch
          class D { } class S { @Inject D d; }                           | S s = heap S();                               | 1 | no component provides `d` under --profile=prod
          class S { }                                                    | S.__cajeta_inject();                          | 2 | `S` has no method `__cajeta_inject` that takes these arguments
          @Component @Profile("dev") class S { }                         | S.__cajeta_inject();                          | 1 | `S` is no component under --profile=prod
          @Component class S { @Inject D d; } @Component class D { @Inject S s; } | S.__cajeta_inject();                 | 1 | `S` is injected into itself
          @Component class S { S(int32 n) { } }                          | S.__cajeta_inject();                          | 1 | the component `S` needs a constructor without parameters
          class D { } @Component class E extends D { } @Component class F extends D { } class S { @Inject D d; } | heap S(); | 1 | several components provide `d` under --profile=prod: E, F
          class S { @Grad static void f() { } }                          | S.f();                                        | 2 | builds do not support the @Grad of `S.f`
          class S { }                                                    | Object type = Gone.class;                     | 2 | unknown type `Gone`
          class S { }                                                    | int n = 1;                                    | 2 | unknown type `int`
          class S { }                                                    | try { heap S(); } catch (Typo e) { }           | 2 | unknown type `Typo`
          class S { }                                                    | heap S().gone(1);                             | 2 | `S` has no method `gone` that takes these arguments
          class S extends Gone { }                                       | S s = heap S();                               | 2 | `S` inherits from the unknown type `Gone`
          class S { }                                                    | Cajeta.teleport();                            | 2 | builds do not support `Cajeta.teleport`
          record R { int32 x; } class S { @Native static void f(R r); }  | S.f(R { 1 });                                 | 2 | the native method `S.f` cannot take or return a record; pass its fields
          view V { int8[] data; }                                        | int8[] b = heap int8[9]; V(b).data = null;    | 2 | only the numbers of a view can be assigned
          view V { V[] inner; }                                          | int8[] b = heap int8[9]; V v = V(b);          | 2 | the view `V` contains itself
          view V { Object o; }                                           | int8[] b = heap int8[9]; V v = V(b);          | 2 | a view's fields are numbers, Strings, views and arrays of these, and `o` is a `cajeta.lang.Object`
          class B<T> { static T last; void f(T t) { last #= t; } }       | heap B<int8>().f(1);                          | 1 | a template has one copy of the static `last`, so its type cannot depend on a parameter
          record R { R inner; }                                          | R[] rs = heap R[1];                           | 1 | the record `R` contains itself
          class B<T> { static void f<U>() { B.f<B<U>>(); B.f<U[]>(); } } | B.f<int8>();                                  | 1 | the template arguments of `f` grow without end
          """)
  void namesThePlace(String declarations, String statements, int line, String message) {
    String source = declarations + "\nclass Main { static void main() { " + statements + " } }";
    List<String> found =
        Programs.describe(refusal(source, null).diagnostics()).stream()
            .map(text -> text.replaceFirst(":\\d+: ", ": "))
            .toList();
    assertEquals(List.of("Main.cajeta:" + line + ": " + message), found);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          class A { }                                                             |         | no static main method; name the entry with --entry=pkg.Class.method
          class A { static void main() { } } class B { static void main() { } }   |         | several entry methods; choose one with --entry: A.main, B.main
          class A { }                                                             | run     | the entry `run` is not of the form pkg.Class.method
          class A { }                                                             | B.run   | no class `B` for the entry method
          class A { }                                                             | A::run  | no entry method `A::run`
          class A { void main() { } }                                             |         | an entry method is static, is no template, takes nothing or one String[], and returns an integer or void
          """)
  void explainsWhyThereIsNoEntry(String source, @Nullable String entry, String message) {
    assertEquals(message, refusal(source, entry).getMessage());
  }

  @Test
  void namesThePlatformThatItNeeds() {
    assertEquals(
        "builds need Linux on x86-64, and this is Mac OS X on aarch64; --lint works anywhere",
        assertThrows(BuildException.class, () -> Build.requirePlatform("Mac OS X", "aarch64"))
            .getMessage());
  }
}
