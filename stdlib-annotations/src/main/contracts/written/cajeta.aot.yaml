# A component lives as long as its scope, whose end the lint does not follow. No lookup drops one.
format: 1
classes:
  cajeta.aot.ComponentScope:
    declaration: final class ComponentScope
    methods:
      "T obtain<T>(cajeta.lang.String key, () -> #T build)":
        - throws
        - calls build()
      "T provided<T>(cajeta.lang.String key)": []
