package dev.cajetac.frontend.ir;

import dev.cajetac.frontend.model.MethodSymbol;
import dev.cajetac.frontend.model.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a call runs. A receiver, where there is one, is the first argument and is always lent. */
public sealed interface Callee {
  /**
   * A resolved method. Defaults are filled in, varargs packed and labels put in order.
   *
   * @param owner the declaring class with its template arguments as this call sees them
   * @param parameterTypes the formals' types after substitution, without the receiver
   * @param virtual whether the receiver's dynamic type chooses the body
   */
  record Method(
      MethodSymbol symbol,
      Type.Named owner,
      List<Type> typeArguments,
      List<Type> parameterTypes,
      boolean virtual)
      implements Callee {}

  /** The closure that is the first argument. */
  record Closure() implements Callee {}

  /**
   * Something that the compiler supplies, by its written name: {@code System.stdout.println},
   * {@code Cajeta.loadU64}, {@code Math.sqrt}. It keeps none of its arguments, which are all lent.
   *
   * @param declaration the method of {@code cajeta.intrinsic} that declares it; null for printing,
   *     which takes any arguments, and for an unknown name
   */
  record Intrinsic(String name, List<Type> typeArguments, @Nullable Method declaration)
      implements Callee {
    public Intrinsic(String name, List<Type> typeArguments) {
      this(name, typeArguments, null);
    }

    /** Ends the program unless its first argument is an index below its second. */
    public static final String CHECK_INDEX = "index.check";

    /** Throws unless its argument holds a whole view of its type argument. No source spells it. */
    public static final String CHECK_VIEW = "view.check";

    /** In a generic body, the value of the constant parameter that is its type argument. */
    public static final String TEMPLATE_CONSTANT = "template.constant";

    /**
     * A view's field, or with an index one element of it: a number, a titled copy, or the offset of
     * an inner view. The type arguments are the view, the field's position and the field's type.
     */
    public static final String READ_IN_VIEW = "view.read";

    /** Like {@link #READ_IN_VIEW}, for the length of an array. */
    public static final String COUNT_IN_VIEW = "view.count";

    /** Like {@link #READ_IN_VIEW}, with the number to write after the index. */
    public static final String STORE_IN_VIEW = "view.store";
  }

  /**
   * A callee without a declaration. Only a build treats it as an error.
   *
   * @param owner the type that was searched, opaque if it has no source
   * @param isConstructor whether the first argument is the object under construction
   */
  record Unresolved(Type owner, String name, boolean hasReceiver, boolean isConstructor)
      implements Callee {}
}
