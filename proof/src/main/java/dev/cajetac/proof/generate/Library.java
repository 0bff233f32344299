package dev.cajetac.proof.generate;

import dev.cajetac.proof.model.Resources;
import java.util.List;
import java.util.Set;

/** The classes that generated programs share. */
public final class Library {
  public static final String TEXT = Resources.text("generate/Library.cajeta");
  public static final String IMPORTS =
      """
      import cajeta.collection.ArrayList;
      import cajeta.collection.Cache;
      import cajeta.collection.HashMap;
      import cajeta.collection.LinkedList;
      import cajeta.concurrent.Channel;
      import cajeta.concurrent.Task;
      import cajeta.error.Exception;
      import cajeta.lang.stream.Stream;
      """;

  private static final Classes CLASSES = new Classes(TEXT);

  private Library() {}

  /** A whole program: the text, with the classes and methods that it can reach by name. */
  public static String complete(String own) {
    return IMPORTS + own + CLASSES.reachedFrom(own + " Launcher main");
  }

  /** The holder types that a text mentions. */
  public static List<String> holdersIn(String own) {
    Set<String> words = Classes.wordsOf(own);
    return Kind.SHARED.stream()
        .filter(Kind::isHolder)
        .map(kind -> kind.type.replaceAll("<.*", ""))
        .filter(type -> words.contains(type) || (type.endsWith("]") && own.contains(type)))
        .map(type -> type.replace("[]", "Array"))
        .distinct()
        .toList();
  }
}
