"""`python -m xylotar.host`. The import is absolute, so that PyInstaller can start here."""

from xylotar.host import main

if __name__ == "__main__":
    main()
