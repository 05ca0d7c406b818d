"""Word, Excel and PowerPoint files and their OpenDocument twins, which are all XML in a ZIP."""
