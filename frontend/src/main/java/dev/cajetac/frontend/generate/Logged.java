package dev.cajetac.frontend.generate;

import dev.cajetac.frontend.model.Annotation;
import dev.cajetac.frontend.resolve.Code;
import dev.cajetac.frontend.resolve.Draft;
import dev.cajetac.frontend.resolve.Generator;

/** {@code @Logged} gives a class a static {@code log}, which bears the class's name. */
final class Logged implements Generator {
  private static final String LOG = "dev.cajeta.logging.Log";
  private static final String LOGGER = "dev.cajeta.logging.Logger";

  @Override
  public void declare(Draft type) {
    Annotation logged = type.annotation("Logged");
    // Without the logging library, the annotation is some other one of that name.
    if (logged != null && !type.declares("log") && type.canUse(LOG)) {
      type.add(
          new Code(logged.span())
              .add("static %s log #= %s.defaultFor(%s);", LOGGER, LOG, Code.literal(type.name())));
    }
  }
}
