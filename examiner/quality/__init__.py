"""What limits the use of an image."""
