package dev.cajetac.frontend.resolve;

import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import java.util.ArrayList;
import java.util.List;

/**
 * A method as one type has it.
 *
 * @param owner the declaring class with that type's template arguments
 */
public record Candidate(SourceMethod method, Type.Named owner) {
  /** The formals' types, with the method's own template parameters numbered instead of named. */
  List<Type> erasedFormals() {
    List<Type> numbers = new ArrayList<>();
    for (int i = 0; i < method.typeParameters().size(); i++) {
      numbers.add(new Type.Constant(i));
    }
    Substitution values = Substitution.of(owner).with(method.typeParameters(), numbers);
    List<Type> types = new ArrayList<>();
    for (MethodSymbol.Formal formal : method.formals()) {
      types.add(values.apply(formal.type()));
    }
    return types;
  }

  public boolean hasSignatureOf(Candidate other) {
    return method.formals().size() == other.method.formals().size()
        && Types.areSame(erasedFormals(), other.erasedFormals());
  }
}
