package dev.cajetac.frontend.generate;

/** The statements that generated code runs, in this order, as a body ends. Any may be empty. */
record Exits(String onThrow, String always, String onReturn) {
  /** The name tells the locals of one layer from those of another. */
  String around(String body, String name) {
    if (onThrow.isEmpty() && onReturn.isEmpty()) {
      return always.isEmpty() ? body : "try { " + body + " } finally { " + always + " }";
    }
    return """
    boolean %1$s$threw = false;
    try { %2$s }
    catch (cajeta.error.Throwable e$) { %1$s$threw = true; %3$s throw e$; }
    finally { %4$s if (!%1$s$threw) { %5$s } }
    """
        .formatted(name, body, onThrow, always, onReturn);
  }
}
