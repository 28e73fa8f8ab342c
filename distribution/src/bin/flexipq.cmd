@echo off
rem Starts the flexipq command.
rem
rem   JAVA_HOME     the JDK to use. The default is the java on the PATH.
rem   FLEXIPQ_OPTS  options for the JVM, such as -Xmx8g.
setlocal DisableDelayedExpansion

rem The search of the PATH is explicit, since Windows would try the current directory first.
set "FLEXIPQ_JAVA="
for %%j in (java.exe) do set "FLEXIPQ_JAVA=%%~$PATH:j"
if defined JAVA_HOME set "FLEXIPQ_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if not exist "%FLEXIPQ_JAVA%" goto noJava

"%FLEXIPQ_JAVA%" %FLEXIPQ_OPTS% -jar "%~dp0..\lib\flexipq.jar" %*
exit /b %ERRORLEVEL%

:noJava
>&2 echo flexipq: there is no java: install Java 17 or later, and put it on the PATH or set JAVA_HOME
exit /b 2
