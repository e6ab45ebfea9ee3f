@echo off
rem Starts Showrunner. SHOWRUNNER_JAVA_OPTS adds options for the JVM.
setlocal DisableDelayedExpansion
for %%H in ("%~dp0..") do set "showrunner_folder=%%~fH"

set "showrunner_java=java"
if defined JAVA_HOME set "showrunner_java=%JAVA_HOME:"=%\bin\java.exe"
if defined JAVA_HOME if exist "%showrunner_java%" goto run
if not defined JAVA_HOME where java >nul 2>nul && goto run
echo showrunner: needs a JDK 17 or later, and "%showrunner_java%" was not found. 1>&2
exit /b 3

:run
"%showrunner_java%" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Djava.awt.headless=true --enable-native-access=ALL-UNNAMED ^
  "-Dshowrunner.home=%showrunner_folder%" %SHOWRUNNER_JAVA_OPTS% -cp "%showrunner_folder%\lib\*" showrunner.cli.Main %*
exit /b %ERRORLEVEL%
