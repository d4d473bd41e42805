@echo off
if not exist "%~dp0python\pythonw.exe" (
  echo drawgames is still inside its zip file. Right-click the zip file, choose Extract All, and start it from there.
  pause
  exit /b 1
)
start "" "%~dp0python\pythonw.exe" -I -m drawgames %*
