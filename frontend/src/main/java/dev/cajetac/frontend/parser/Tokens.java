package dev.cajetac.frontend.parser;

import org.antlr.v4.runtime.RuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenSource;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.misc.Interval;
import org.jspecify.annotations.Nullable;

/** The tokens of a file, with room for one marker before the next. The last token is the end. */
final class Tokens implements TokenStream {
  private final Lexeme[] all;
  private int position;
  private Lexeme next;

  Tokens(Lexeme[] all) {
    this.all = all;
    this.next = all[0];
  }

  /** Makes a marker the next token. It is empty, and has the index of the token after it. */
  void insertMarker(int type) {
    next = new Lexeme(next.file, type, next.start, next.start);
    next.index = position;
  }

  int type(int index) {
    return index >= 0 && index < all.length ? all[index].type : EOF;
  }

  /** The index after the bracket that closes this one, or -1 if none does. */
  int afterPartner(int index) {
    int partner = all[index].partner;
    return partner == Lexeme.NO_PARTNER ? -1 : partner + 1;
  }

  boolean startsLine(int index) {
    return index == 0 || all[index - 1].getLine() != all[index].getLine();
  }

  @Override
  public Lexeme get(int index) {
    return all[Math.min(index, all.length - 1)];
  }

  @Override
  public Lexeme LT(int ahead) {
    if (ahead == 1) {
      return next;
    }
    int marked = next == all[position] ? 0 : 1;
    return get(Math.max(0, ahead < 0 ? position + ahead : position + ahead - 1 - marked));
  }

  @Override
  public int LA(int ahead) {
    return ahead == 1 ? next.type : LT(ahead).type;
  }

  @Override
  public void consume() {
    if (next == all[position]) {
      position++;
    }
    next = all[position];
  }

  @Override
  public int index() {
    return position;
  }

  @Override
  public void seek(int index) {
    position = Math.min(index, all.length - 1);
    next = all[position];
  }

  @Override
  public int size() {
    return all.length;
  }

  @Override
  public int mark() {
    return -1;
  }

  @Override
  public void release(int marker) {}

  @Override
  public @Nullable TokenSource getTokenSource() {
    return null;
  }

  @Override
  public String getSourceName() {
    return next.file.name();
  }

  @Override
  public String getText() {
    return next.file.text();
  }

  @Override
  public String getText(Interval interval) {
    return getText(get(interval.a), get(interval.b));
  }

  @Override
  public String getText(RuleContext context) {
    return getText(context.getSourceInterval());
  }

  @Override
  public String getText(Token first, Token last) {
    return getText().substring(first.getStartIndex(), last.getStopIndex() + 1);
  }
}
