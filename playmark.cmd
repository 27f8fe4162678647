@echo off
rem Builds grader\target\playmark.jar when it is missing or older than its sources, then runs it.
setlocal
set "PLAYMARK_HOME=%~dp0."
set "PLAYMARK_JAR=%~dp0grader\target\playmark.jar"
set "PLAYMARK_LOG=%~dp0grader\target\build.log"
set "PLAYMARK_JAVA=java"
if defined JAVA_HOME set "PLAYMARK_JAVA=%JAVA_HOME:"=%\bin\java"
"%PLAYMARK_JAVA%" -version >nul 2>&1
if errorlevel 1 (
  echo playmark: needs a JDK, 17 or newer, on the PATH or in JAVA_HOME 1>&2
  exit /b 3
)

if not exist "%PLAYMARK_JAR%" goto build
rem cmd cannot compare times. The paths go by environment, so that no character in them needs quoting.
powershell -NoProfile -NonInteractive -Command "Set-Location -LiteralPath $env:PLAYMARK_HOME; $built = (Get-Item -LiteralPath $env:PLAYMARK_JAR).LastWriteTimeUtc; $sources = @(Get-Item pom.xml, grader\pom.xml, student-template\pom.xml, docs\allowed-java.md) + @(Get-ChildItem -Recurse grader\src\main, student-template\src\main); if ($sources | Where-Object { $_.LastWriteTimeUtc -gt $built }) { exit 1 }" <nul
if not errorlevel 1 goto run

:build
where mvn >nul 2>&1
if errorlevel 1 (
  echo playmark: needs Maven ^(mvn^) to build the grader 1>&2
  exit /b 3
)
echo playmark: building the grader... 1>&2
if not exist "%~dp0grader\target" mkdir "%~dp0grader\target"
pushd "%PLAYMARK_HOME%"
call mvn -B -q -Dquick "-Dmaven.test.skip=true" -pl grader -am package <nul >"%PLAYMARK_LOG%" 2>&1
set "PLAYMARK_BUILD=%errorlevel%"
popd
if "%PLAYMARK_BUILD%"=="0" goto run
type "%PLAYMARK_LOG%" 1>&2
del "%PLAYMARK_JAR%" >nul 2>&1
echo playmark: the build failed 1>&2
exit /b 3

:run
"%PLAYMARK_JAVA%" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xms128m -Xmx512m -XX:-UsePerfData "-Dplaymark.home=%PLAYMARK_HOME%" -jar "%PLAYMARK_JAR%" %*
exit /b %errorlevel%
