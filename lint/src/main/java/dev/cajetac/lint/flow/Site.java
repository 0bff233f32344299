package dev.cajetac.lint.flow;

/** Names one allocation or move among those that an instruction performs. Compares by identity. */
record Site(Object place, Object detail, int number) {
  static Site of(Object instruction) {
    return new Site(instruction, instruction, 0);
  }

  @Override
  @SuppressWarnings("ReferenceEquality")
  public boolean equals(Object other) {
    return other instanceof Site site
        && place == site.place
        && detail == site.detail
        && number == site.number;
  }

  @Override
  public int hashCode() {
    return (System.identityHashCode(place) * 31 + System.identityHashCode(detail)) * 31 + number;
  }
}
