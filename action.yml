name: Showrunner
description: Play plain-language test stories on an Android app, compare it with an earlier build, and summarise the findings.
inputs:
  app:
    description: The APK to test.
    required: true
  scenarios:
    description: Files or folders of stories, one a line.
    default: scenarios
  baseline:
    description: The APK of an earlier build, to tell what is new and what behaves differently.
    default: ""
  change:
    description: What changed since the baseline, in words. With a model, each difference is judged against it.
    default: ""
  source:
    description: The folder of the app's source. Findings then name suspects, and findings.sarif is written.
    default: ""
  changed-since:
    description: With source, a commit. Only the stories that the changes since then can affect are played.
    default: ""
  annotate:
    description: With source, true to upload findings.sarif to code scanning. It needs the security-events permission.
    default: "false"
  device:
    description: embedded, adb[:SERIAL] or appium:URL.
    default: embedded
  model:
    description: Such as openai:NAME. Its key comes from the step's env.
    default: ""
  fail-on:
    description: Which defects fail the step, of new, open and none.
    default: new
  arguments:
    description: More arguments for "showrunner run", one a line.
    default: ""
  artifact:
    description: The name under which the run's folder is uploaded. Empty for no upload.
    default: showrunner
outputs:
  exit-code:
    description: That of "showrunner run".
    value: ${{ steps.play.outputs.exit-code }}
  folder:
    description: The run's folder, with report.html, summary.md, result.json and junit.xml.
    value: ${{ steps.play.outputs.folder }}
  sarif:
    description: The path of findings.sarif; empty without source.
    value: ${{ steps.play.outputs.sarif }}
runs:
  using: composite
  steps:
    - name: Let bubblewrap confine the app
      if: inputs.device == 'embedded' && runner.os == 'Linux' && runner.environment == 'github-hosted'
      shell: bash
      run: |
        sudo apt-get update -q
        sudo apt-get install -qy bubblewrap
        sudo sysctl -e -w kernel.apparmor_restrict_unprivileged_userns=0
    - name: Play
      id: play
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/.github/play.sh"
      env:
        INPUT_APP: ${{ inputs.app }}
        INPUT_SCENARIOS: ${{ inputs.scenarios }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_CHANGE: ${{ inputs.change }}
        INPUT_SOURCE: ${{ inputs.source }}
        INPUT_CHANGED_SINCE: ${{ inputs.changed-since }}
        INPUT_DEVICE: ${{ inputs.device }}
        INPUT_MODEL: ${{ inputs.model }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_ARGUMENTS: ${{ inputs.arguments }}
    - name: Annotate the suspects
      if: always() && inputs.annotate == 'true' && steps.play.outputs.sarif != ''
      uses: github/codeql-action/upload-sarif@v4
      with:
        sarif_file: ${{ steps.play.outputs.sarif }}
        category: showrunner
    - name: Keep the report
      if: always() && inputs.artifact != '' && steps.play.outputs.folder != ''
      uses: actions/upload-artifact@v4
      with:
        name: ${{ inputs.artifact }}
        path: ${{ steps.play.outputs.folder }}
        include-hidden-files: true
