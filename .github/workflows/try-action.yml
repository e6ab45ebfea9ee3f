name: Try the action on the demo app
on: workflow_dispatch
permissions:
  contents: read
jobs:
  compare:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Build Showrunner and the demo app
        run: ./showrunner --version
      - id: play
        uses: ./
        continue-on-error: true
        with:
          app: target/home/demo/buggy.apk
          baseline: target/home/demo/fixed.apk
          scenarios: scenarios/examples/remove-playing-podcast.md
      - name: The crash must be new in this build
        env:
          FOLDER: ${{ steps.play.outputs.folder }}
        run: jq -e 'any(.runs[].findings[]; .kind == "crash" and .baseline == "new")' "$FOLDER/result.json"
