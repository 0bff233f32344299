name: cajetac
description: Finds dangling borrows in Cajeta code and writes them as SARIF.
inputs:
  path:
    description: The project or directory to lint.
    default: .
  sarif-file:
    description: Where to write the findings.
    default: cajetac.sarif
runs:
  using: composite
  steps:
    - uses: actions/setup-java@v4
      with:
        distribution: temurin
        java-version: 21
    - shell: bash
      env:
        LINT_PATH: ${{ inputs.path }}
        SARIF_FILE: ${{ inputs.sarif-file }}
      run: '"$GITHUB_ACTION_PATH/cajetac" --lint=borrow -Werror --diag-format=sarif -- "$LINT_PATH" >"$SARIF_FILE"'
