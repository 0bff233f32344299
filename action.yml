name: cajetac
description: Finds dangling borrows in Cajeta code, by the lint or by running its tests under the sanitizer.
inputs:
  command:
    description: lint, which writes SARIF, or test, which writes JUnit XML.
    default: lint
  path:
    description: The project or directory.
    default: .
  sarif-file:
    description: Where lint writes the findings.
    default: cajetac.sarif
  junit-file:
    description: Where test writes the results.
    default: cajetac-junit.xml
  shard:
    description: The part of the tests to run, as K/N.
    default: 1/1
  arguments:
    description: Further options for cajetac, one on each line.
    default: ""
runs:
  using: composite
  steps:
    - uses: actions/setup-java@v4
      with:
        distribution: temurin
        java-version: 21
    - shell: bash
      env:
        COMMAND: ${{ inputs.command }}
        PROJECT_PATH: ${{ inputs.path }}
        SARIF_FILE: ${{ inputs.sarif-file }}
        JUNIT_FILE: ${{ inputs.junit-file }}
        SHARD: ${{ inputs.shard }}
        ARGUMENTS: ${{ inputs.arguments }}
      run: |
        mapfile -t options < <(printf '%s\n' "$ARGUMENTS" | sed '/^$/d')
        case $COMMAND in
          lint)
            "$GITHUB_ACTION_PATH/cajetac" --lint=borrow -Werror --diag-format=sarif "${options[@]}" \
              -- "$PROJECT_PATH" >"$SARIF_FILE"
            ;;
          test)
            "$GITHUB_ACTION_PATH/cajetac" test --junit="$JUNIT_FILE" --shard="$SHARD" "${options[@]}" \
              -- "$PROJECT_PATH"
            ;;
          *)
            echo "::error::the input 'command' is lint or test"
            exit 1
            ;;
        esac
