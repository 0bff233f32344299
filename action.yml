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
    - id: build
      shell: bash
      env:
        COMMAND: ${{ inputs.command }}
      run: '"$GITHUB_ACTION_PATH/scripts/action" key'
    - id: cache
      uses: actions/cache/restore@v6
      with:
        path: ${{ runner.temp }}/cajetac
        key: ${{ runner.os }}-${{ runner.arch }}-${{ steps.build.outputs.key }}
    - id: install
      shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/action" install'
    - shell: bash
      env:
        COMMAND: ${{ inputs.command }}
        PROJECT_PATH: ${{ inputs.path }}
        SARIF_FILE: ${{ inputs.sarif-file }}
        JUNIT_FILE: ${{ inputs.junit-file }}
        SHARD: ${{ inputs.shard }}
        ARGUMENTS: ${{ inputs.arguments }}
      run: '"$GITHUB_ACTION_PATH/scripts/action" run'
    # Also after findings, which fail the step above.
    - if: ${{ !cancelled() && steps.install.outcome == 'success' && steps.cache.outputs.cache-hit != 'true' }}
      uses: actions/cache/save@v6
      with:
        path: ${{ runner.temp }}/cajetac
        key: ${{ steps.cache.outputs.cache-primary-key }}
