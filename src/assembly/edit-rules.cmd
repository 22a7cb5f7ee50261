@echo off
rem Double-click this file to edit the rules beside it in your browser. Closing this window stops the editor.
rem Drop a server's config on it to edit that server's rules.
setlocal EnableExtensions DisableDelayedExpansion
set "HR_CONFIG=%~f1"
pushd "%~dp0"
if not defined HR_CONFIG call houserules.cmd edit
if defined HR_CONFIG call houserules.cmd edit --config "%HR_CONFIG%"
rem The window stays open on an error, so that it can be read.
if errorlevel 1 pause
