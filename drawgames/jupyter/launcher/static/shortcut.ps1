$link = (New-Object -ComObject WScript.Shell).CreateShortcut($env:DRAWGAMES_LINK);
$link.TargetPath = $env:DRAWGAMES_TARGET;
$link.Arguments = $env:DRAWGAMES_ARGUMENTS;
$link.IconLocation = $env:DRAWGAMES_ICON;
$link.Save()
