"""Build the Windows installer, and try it under Wine. docs/development/installer.md describes both."""
