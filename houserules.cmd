@echo off
rem Runs the houserules command line. In a checkout, it first builds the jar if that is missing or stale.
setlocal
set "HR_HOME=%~dp0"
set "HR_JAR=%HR_HOME%target\houserules-cli.jar"
set "HR_JAVA=java"
if defined JAVA_HOME set "HR_JAVA=%JAVA_HOME%\bin\java"

if not exist "%HR_JAR%" goto build
powershell -NoProfile -Command "$built = (Get-Item -LiteralPath $env:HR_JAR).LastWriteTime; $sources = 'pom.xml', 'src\main', 'rules' | ForEach-Object { Get-ChildItem -Recurse -LiteralPath ($env:HR_HOME + $_) }; if ($sources | Where-Object { $_.LastWriteTime -gt $built }) { exit 1 }" <nul
if not errorlevel 1 goto run

:build
echo Building houserules... 1>&2
call mvn -B -q -Dmaven.test.skip=true -f "%HR_HOME%pom.xml" package <nul 1>&2
if errorlevel 1 exit /b 2

:run
rem The output is UTF-8.
chcp 65001 <nul >nul
"%HR_JAVA%" %JAVA_OPTS% -jar "%HR_JAR%" %*
exit /b %errorlevel%
