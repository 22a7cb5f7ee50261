@echo off
rem Double-click this file to edit the rules beside it in your browser. Closing this window stops the editor.
setlocal EnableExtensions DisableDelayedExpansion
pushd "%~dp0"
call houserules.cmd edit %*
rem The window stays open on an error, so that it can be read.
if errorlevel 1 pause
