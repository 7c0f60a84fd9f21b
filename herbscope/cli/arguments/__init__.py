"""The commands' arguments. Each command names the function that runs it, as module:function."""
