@echo off
rem Plays, grades and packs the game in this folder. Try: .\playmark --help
setlocal
set "PLAYMARK_JAVA=java"
if defined JAVA_HOME set "PLAYMARK_JAVA=%JAVA_HOME:"=%\bin\java"
"%PLAYMARK_JAVA%" -version >nul 2>&1
if errorlevel 1 (
  echo playmark: needs a JDK, 17 or newer, on the PATH or in JAVA_HOME 1>&2
  exit /b 3
)
rem One line, because cmd reads a script as it goes, and update-kit replaces this one.
"%PLAYMARK_JAVA%" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xmx512m -XX:-UsePerfData "-Dplaymark.kit=%~dp0." -jar "%~dp0{{windowsChecker}}" %* & call exit /b %%errorlevel%%
