#!/bin/bash
# The step of action.yml that plays. Its inputs come as variables, so that a pull request's words are never run.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

arguments=(run --json "--app=$INPUT_APP" "--device=$INPUT_DEVICE" "--fail-on=$INPUT_FAIL_ON")
add_lines() {
  while read -r line; do
    if [ -n "$line" ]; then arguments+=("$line"); fi
  done <<<"$1"
}

if [ -n "$INPUT_MODEL" ]; then arguments+=("--model=$INPUT_MODEL"); fi
if [ -n "$INPUT_BASELINE" ]; then
  arguments+=("--baseline=$INPUT_BASELINE")
  if [ -n "$INPUT_MODEL" ] && [ -n "$INPUT_CHANGE" ]; then
    printf '%s\n' "$INPUT_CHANGE" >"$scratch/change.md"
    arguments+=("--change=$scratch/change.md")
  fi
fi
if [ -n "$INPUT_SOURCE" ]; then arguments+=("--source=$INPUT_SOURCE"); fi
if [ -n "$INPUT_CHANGED_SINCE" ]; then arguments+=("--changed-since=$INPUT_CHANGED_SINCE"); fi
add_lines "$INPUT_ARGUMENTS"
arguments+=(--)
add_lines "$INPUT_SCENARIOS"

# The log quotes the app, whose words the runner must not take for its commands.
token=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
echo "::stop-commands::$token"
code=0
{ sh "$GITHUB_ACTION_PATH/showrunner" "${arguments[@]}" >"$scratch/result.json"; } 2>&1 || code=$?
echo "::$token::"

echo "exit-code=$code" >>"$GITHUB_OUTPUT"
report=$(jq -r '.report // empty' "$scratch/result.json")
if [ -n "$report" ]; then
  folder=$(dirname "$report")
  echo "folder=$folder" >>"$GITHUB_OUTPUT"
  if [ -f "$folder/findings.sarif" ]; then echo "sarif=$folder/findings.sarif" >>"$GITHUB_OUTPUT"; fi
  cat "$folder/summary.md" >>"$GITHUB_STEP_SUMMARY"
else
  echo "## Showrunner stopped with exit code $code. The step's log says why." >>"$GITHUB_STEP_SUMMARY"
fi
exit "$code"
