@echo off
"%~dp0python\python.exe" -I -m drawgames shortcut %*
pause
