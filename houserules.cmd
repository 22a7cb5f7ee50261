@echo off
rem Runs the houserules command line. In a clone, it first builds the jar if that is missing or stale.
rem Paths stay in quotes and out of ( ) blocks, since a folder's name may hold brackets or an ampersand.
setlocal EnableExtensions DisableDelayedExpansion
set "HR_HOME=%~dp0"

set "HR_JAVA=java"
if not defined JAVA_HOME goto check_java
set "HR_JAVA=%JAVA_HOME:"=%\bin\java"
:check_java
"%HR_JAVA%" -fullversion <nul >nul 2>&1
if errorlevel 1 goto no_java
rem It prints "openjdk 17.0.2+8". Java 8 does not know the option.
set HR_VERSION=0
for /f "tokens=2 delims=.+- " %%v in ('call "%HR_JAVA%" --full-version 2^>nul') do set "HR_VERSION=%%v"
if %HR_VERSION% lss 17 goto old_java

set "HR_JAR=%HR_HOME%lib\houserules-cli.jar"
if exist "%HR_JAR%" goto run
if not exist "%HR_HOME%src\main" goto no_jar
set "HR_JAR=%HR_HOME%target\houserules-cli.jar"
call :is_stale
if not errorlevel 1 goto run

if not exist "%HR_HOME%target" mkdir "%HR_HOME%target" 2>nul
if not exist "%HR_HOME%target" goto no_lock
set HR_WAITED=0
:lock
rem Windows lets one process at a time write to a file, and frees it when that process ends.
set HR_BUILT=
call :build 9>"%HR_HOME%target\launcher-cmd.lock"
if "%HR_BUILT%"=="yes" goto run
if "%HR_BUILT%"=="no" exit /b 2
if %HR_WAITED%==0 echo Waiting for another build of houserules... 1>&2
set /a HR_WAITED+=1
if %HR_WAITED% gtr 120 goto no_lock
rem A pause of five seconds: timeout refuses to run with no console.
ping -n 6 127.0.0.1 <nul >nul
goto lock

:run
rem A one-shot command starts faster if the optimising compiler waits for code that is truly hot.
set "HR_COMPILER=-XX:Tier4InvocationThreshold=500000 -XX:Tier4MinInvocationThreshold=100000"
set "HR_COMPILER=%HR_COMPILER% -XX:Tier4CompileThreshold=1000000 -XX:Tier4BackEdgeThreshold=2000000"
if "%~1"=="serve" set HR_COMPILER=
if "%~1"=="edit" set HR_COMPILER=

rem The old console prints colour codes as text.
if not defined WT_SESSION if not defined TERM_PROGRAM if not defined ConEmuANSI set NO_COLOR=1

rem The output is UTF-8. The console gets its own code page back afterwards.
set HR_PAGE=
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "HR_PAGE=%%p"
chcp 65001 <nul >nul
"%HR_JAVA%" -XX:-UsePerfData %HR_COMPILER% %JAVA_OPTS% -jar "%HR_JAR%" %*
set HR_STATUS=%errorlevel%
if defined HR_PAGE chcp %HR_PAGE% <nul >nul
exit /b %HR_STATUS%

:is_stale
if not exist "%HR_JAR%" exit /b 1
powershell -NoProfile -Command "$built = (Get-Item -LiteralPath $env:HR_JAR).LastWriteTime; $sources = @(Get-Item -LiteralPath ($env:HR_HOME + 'pom.xml')) + (Get-ChildItem -Recurse -LiteralPath ($env:HR_HOME + 'src\main'), ($env:HR_HOME + 'rules')); if ($sources | Where-Object { $_.LastWriteTime -gt $built }) { exit 1 }" <nul
exit /b %errorlevel%

:build
set HR_BUILT=yes
call :is_stale
if not errorlevel 1 exit /b
set HR_BUILT=no
where mvn <nul >nul 2>&1
if errorlevel 1 goto no_maven
echo Building houserules... 1>&2
rem Maven never removes a resource whose source is gone.
rmdir /s /q "%HR_HOME%target\classes\dev\houserules\tools\rules" 2>nul
pushd "%HR_HOME%"
call mvn -B -q "-Dcli.jar=next-cli.jar" compile dependency:copy-dependencies@prover jar:jar shade:shade@cli shade:shade@embed <nul 1>&2
set HR_STATUS=%errorlevel%
popd
if not %HR_STATUS%==0 goto failed
move /y "%HR_HOME%target\next-cli.jar" "%HR_JAR%" <nul >nul
if errorlevel 1 goto in_use
set HR_BUILT=yes
exit /b

:no_java
call :fail "cannot run Java" "install Java 17 or later; if JAVA_HOME is set, it must name Java's folder"
exit /b 2
:old_java
call :fail "houserules needs Java 17 or later" "install a newer one, and set JAVA_HOME to its folder"
exit /b 2
:no_jar
call :fail "there is no lib\houserules-cli.jar beside this script" "unpack the whole archive, and leave this script in its folder"
exit /b 2
:no_lock
call :fail "houserules must be built, and its target folder is read-only or in use" "run it once as the folder's owner"
exit /b 2
:no_maven
call :fail "Maven is needed to build houserules" "install Maven, version 3.8 or later"
exit /b 2
:failed
call :fail "the build failed" "see Maven's messages above"
exit /b 2
:in_use
call :fail "the new jar cannot replace the old one" "stop the other houserules commands, then try again"
exit /b 2

:fail
echo error: %~1 1>&2
echo   fix: %~2 1>&2
goto :eof
