@echo off
rem Double-clicked, this opens Paravent in the browser. With arguments, it is the command line.
rem It is in ASCII, which every code page reads alike.
if not exist "%~dp0app\node.exe" goto packed
if not "%~1"=="" goto command

title Paravent
"%~dp0app\node.exe" "%~dp0app\dist\cli\main.js" open
if "%errorlevel%"=="0" exit /b 0
goto failed

:command
"%~dp0app\node.exe" "%~dp0app\dist\cli\main.js" %*
exit /b %errorlevel%

:packed
rem Windows lets one double-click inside a zip, and then unpacks that file alone.
echo Il faut d'abord extraire Paravent : clic droit sur le fichier zip, puis "Extraire tout".
echo Ouvrez ensuite le dossier obtenu, et double-cliquez sur Paravent, sans le sortir du dossier.
echo.
echo Paravent must be extracted first: right-click the zip file, then "Extract All".
echo Then open the folder that it makes, and double-click Paravent, leaving it in its folder.

:failed
echo.
pause
exit /b 1
