"""`python -m take6`."""

from take6.cli import main

if __name__ == "__main__":
    main()
