package dev.cajetac.frontend.lower;

import dev.cajetac.frontend.ir.Operand;
import dev.cajetac.frontend.model.LanguageRule;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.resolve.ClassTable;
import dev.cajetac.frontend.resolve.SourceMethod;
import dev.cajetac.frontend.resolve.Substitution;
import dev.cajetac.frontend.resolve.TypeScope;
import dev.cajetac.frontend.symbols.Resolution;
import dev.cajetac.frontend.syntax.Expression;
import org.jspecify.annotations.Nullable;

/** The state of lowering one method or lambda, and the parts that share the work. */
final class Frame {
  final Lowerer lowerer;
  final ClassTable table;
  final SourceMethod method;
  final @Nullable Frame enclosing;
  final Depth depth;
  final Basis basis;
  final Resolution.Recorder notes;

  /** It changes while another declaration's syntax is lowered in place, as a default value is. */
  TypeScope scope;

  final Builder ir = new Builder();
  final Cleanups cleanups = new Cleanups(this);
  final Leaks leaks = new Leaks(this);
  final Variables variables = new Variables(this);
  final Emitter emit = new Emitter(this);
  final Names names = new Names(this);
  final Conversions conversions = new Conversions(this);
  final Expressions expressions = new Expressions(this);
  final Places places = new Places(this);
  final Assignments assignments = new Assignments(this);
  final Arithmetic arithmetic = new Arithmetic(this);
  final Comparisons comparisons = new Comparisons(this);
  final Conditions conditions = new Conditions(this);
  final Calls calls = new Calls(this);
  final Arguments arguments = new Arguments(this);
  final Overloads overloads = new Overloads(this);
  final Intrinsics intrinsics = new Intrinsics(this);
  final Reflection reflection = new Reflection(this);
  final Creations creations = new Creations(this);
  final Records records = new Records(this);
  final Vectors vectors = new Vectors(this);
  final Views views = new Views(this);
  final Sequences sequences = new Sequences(this);
  final Closures closures = new Closures(this);
  final Statements statements = new Statements(this);
  final Jumps jumps = new Jumps(this);
  final Results results = new Results(this);
  final Loops loops = new Loops(this);
  final Choices choices = new Choices(this);
  final Exceptions exceptions = new Exceptions(this);
  final Initializers initializers = new Initializers(this);
  final Functions functions = new Functions(this);
  final Tasks tasks;

  Frame(Lowerer lowerer, SourceMethod method, Substitution values, Depth depth, boolean hasGroup) {
    this(lowerer, method, TypeScope.of(method).under(values), null, depth, hasGroup);
  }

  /** The frame of a lambda. */
  Frame(Frame enclosing, boolean hasGroup) {
    this(
        enclosing.lowerer, enclosing.method, enclosing.scope, enclosing, enclosing.depth, hasGroup);
  }

  private Frame(
      Lowerer lowerer,
      SourceMethod method,
      TypeScope scope,
      @Nullable Frame enclosing,
      Depth depth,
      boolean hasGroup) {
    this.lowerer = lowerer;
    this.table = lowerer.table;
    this.method = method;
    this.scope = scope;
    this.enclosing = enclosing;
    this.depth = depth;
    basis = enclosing == null ? new Basis(lowerer.dialects, method) : enclosing.basis;
    notes = enclosing == null ? new Resolution.Recorder() : enclosing.notes;
    tasks = new Tasks(this, hasGroup);
  }

  /** Whether a rule holds in the version that this method is written in. */
  boolean has(LanguageRule rule) {
    return basis.has(rule);
  }

  /** Lowers an expression of another declaration here: it sees that one's names and no locals. */
  Operand lowerElsewhere(TypeScope home, Expression value, Type type) {
    basis.quote(value.span().shown().file());
    TypeScope here = scope;
    Variables.Visible visible = variables.hideAll();
    scope = home;
    Operand operand = expressions.converted(value, type, Use.PLAIN);
    scope = here;
    variables.restore(visible);
    return operand;
  }
}
