# Showrunner's settings for one app. A flag beats the environment (SHOWRUNNER_APP, say), which beats this file.
# Paths are relative to this file. Remove the "#" before a key to set it, and check with: showrunner doctor
# Keys and secrets go to an address that only this file names once you pass --config showrunner.yaml.

# --- The app and the devices

# An APK, the name of an installed package, or the address of a web app.
#app: app/build/outputs/apk/debug/app-debug.apk

# embedded, adb, adb:SERIAL or appium:URL, or a list of them. Default: the one device that adb lists.
#device: embedded

# Sessions at once on each Selenium Grid or cloud, or embedded devices at once.
#parallel: 1

# Wipe the app's data on a real device before each scenario.
#reset: false

# For Appium sessions.
#capabilities:
#  platformVersion: "15"

# --- Signing in, and what to leave alone

# A scenario that is played after every reset.
#setup: scenarios/sign-in.md

# Variables of the environment that a step may type as ${NAME}. Their values are masked everywhere.
#secrets: [TEST_PASSWORD]

# Controls never to touch, by label or id.
#avoid: [Log out, Delete account, Buy]

# --- The model

# builtin, openai:NAME or anthropic:NAME. Keys are read from OPENAI_API_KEY and ANTHROPIC_API_KEY.
#model: builtin

# Another service that speaks OpenAI's API, such as Ollama.
#base-url: http://localhost:11434

# The most tokens that one command may spend.
#max-tokens: 5000000

# --- Runs

# The limits of one scenario. The time-out is in seconds.
#max-actions: 100
#timeout: 900

# Which defects give exit code 1: new, open or none.
#fail-on: open

# How many scenarios may stop before their end without exit code 4.
#allow-incomplete: 0

# --- Where things are kept

# The graph, runs, findings and verdicts.
#workspace: .showrunner

# A team's Neo4j in place of the embedded one. The password is read from NEO4J_PASSWORD.
#neo4j: neo4j://localhost:7687

# Where "findings file" files.
#tracker: github:OWNER/REPO
