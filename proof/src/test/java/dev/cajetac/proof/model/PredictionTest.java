package dev.cajetac.proof.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cajetac.proof.generate.Library;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The model against results that were worked out from the language's rules. */
class PredictionTest {
  private static Prediction predict(String body) {
    return Prediction.of(Library.complete("class Main { static void run() { " + body + " } }\n"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Cell a = heap Cell(1); Cell b = heap Cell(2);                                   | drop 2, drop 1           | true
          Cell a = heap Heavy(1);                                                         | unload 501, drop 501, drop 1 | true
          Cell a = heap Cell(1); Log.cell(#a); Log.number(a.v);                           | cell 1, drop 1           | false
          Holder h = heap Holder(null); { Cell a = heap Cell(1); h.set(a); } h.show();    | drop 1                   | false
          Holder h = heap Holder(null); { Cell a = heap Cell(1); h.set(#a); } h.show();   | cell 1, drop 1           | true
          Cell a = heap Cell(1); Cell b = heap Cell(2); Cell c = b; b = a; Log.cell(c);   | cell 2, drop 2, drop 1   | true
          Label l = heap Label("a"); { String s = "b" + 1; l.rename(s); } l.show();       | label b1                 | true
          Label l = heap Label("a"); { String s = "b" + 1; l.refer(s); } Log.number(1); l.show(); | number 1         | false
          Cell a = heap Cell(1); { () -> int32 f = () -> Log.measure(#a); f(); f(); } Log.number(2); | drop 1, number 2 | true
          Cell a = null; try { throw heap Failure(heap Cell(1)); } catch (Failure e) { a = e.detail; } Log.cell(a); | drop 1 | false
          Cache<int32, Cell> c = heap Cache<int32, Cell>(1); Cell a = heap Cell(1); c.put(0, #a); c.put(1, null); Log.cell(a); | drop 1 | false
          Channel<Cell> c = heap Channel<Cell>(2); Cell a = heap Cell(1); c.send(#a); c.receive(); Log.cell(a); | drop 1 | false
          Holder h = heap Holder(heap Cell(1)); Holder t #= (Holder) h.clone(); t.show(); h.clear(); t.show(); | cell 1, drop 1 | false
          int32[] a = heap int32[2]; Slice<int32> s = a[1:2]; a[1] = 5; Log.number(s[0]); a = null; Log.number(s[0]); | number 5 | false
          """)
  void predictsOutputAndSafety(String body, String output, boolean safe) {
    Prediction prediction = predict(body);
    assertEquals(output, String.join(", ", prediction.traces().getFirst().output()));
    assertEquals(safe, prediction.isSafe());
  }

  @Test
  void oneStaleInputMakesAProgramFaulty() {
    Prediction prediction =
        predict(
            "Cell a = heap Cell(1); if (Input.on(1)) { Log.cell(#a); } if (Input.on(4)) {"
                + " Log.cell(a); }");
    assertEquals(4, prediction.traces().size());
    assertEquals(
        List.of(5), prediction.traces().stream().filter(Trace::isStale).map(Trace::input).toList());
  }

  @Test
  void aDeadValueLeftInAHolderIsNoticed() {
    assertEquals(1, predict("Shelf s = heap Shelf(); s.lendOn(heap Cell(1));").leftBehind().size());
    assertEquals(0, predict("Shelf s = heap Shelf(); s.store(heap Cell(1));").leftBehind().size());
  }

  @Test
  void onlyAClosureWithCapturesCanDangle() {
    String body =
        "Cell a = heap Cell(1); () -> int32 f = null; { () -> int32 g = () -> 2; f = g; } f();";
    assertTrue(predict(body).isSafe());
    assertFalse(predict(body.replace("-> 2", "-> a.v")).isSafe());
  }

  @Test
  void aStreamEndsWhenItsListGrowsAndIsUnfitIfItMightHave() {
    String body =
        "ArrayList<int32> l = heap ArrayList<int32>(); l.add(1); Stream<int32> s #= l.stream();"
            + " for (int32 i = 0; i < %d; i++) { l.add(i); } s.next();";
    assertTrue(predict(body.formatted(0)).isSafe());
    assertThrows(Unfit.class, () -> predict(body.formatted(1)));
    assertFalse(predict(body.formatted(20)).isSafe());
  }

  @Test
  void followingANullIsNoLifetimeFault() {
    assertThrows(Unfit.class, () -> predict("Cell a = null; Log.number(a.v);"));
  }
}
